// One attempt at a maze: its trail, what Undo and Redo lead to, and what its time will count for.
"use strict";

class Run {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** @type {Trail} */
    this.trail = { cell: board.start, before: null };
    /** @type {Trail[]} */
    this.past = [];
    /** @type {Trail[]} */
    this.future = [];
    /** Where the move under way began, and how long `past` was then. */
    this.origin = { trail: this.trail, depth: 0 };
    this.begun = false;
    this.helped = false;
    this.blindThroughout = false;
    /** As of the last time that the stopwatch was read into it. */
    this.elapsedMs = 0;
    /**
     * The run that Restart set aside for this one.
     * @type {Run | null}
     */
    this.abandoned = null;
  }

  get solved() {
    return this.trail.cell === this.board.finish;
  }

  /** What the player is shown also counts against the runs that Undo could bring back. */
  noteHelp() {
    this.helped = true;
    this.abandoned?.noteHelp();
  }

  noteSight() {
    this.blindThroughout = false;
    this.abandoned?.noteSight();
  }

  /**
   * @param {number[]} steps
   * @param {boolean} continued Whether these go on with the last move, as the parts of one drag do.
   */
  go(steps, continued) {
    if (!continued) this.origin = { trail: this.trail, depth: this.past.length };
    for (const cell of steps) if (!this.solved) this.trail = stepped(this.trail, cell);
    this.markMove();
  }

  /**
   * Take up a trail from an earlier visit.
   * @param {number[]} cells From the start on.
   */
  retrace(cells) {
    for (const cell of cells.slice(1)) this.trail = { cell, before: this.trail };
    this.markMove();
  }

  /** Undo stops at each fork that the move passed, so that one press never costs a long stroke. */
  markMove() {
    const { board, origin, trail } = this;
    const older = new Set(trailParts(origin.trail));
    const stops = trailParts(trail).filter(
      (part) =>
        part !== trail &&
        !older.has(part) &&
        (isStop(board, part.cell) || isFork(board, part.cell, part.before?.cell)),
    );
    this.past = this.past.slice(0, origin.depth).concat(trail === origin.trail ? [] : origin.trail, stops);
    this.future = [];
    this.begun = true;
  }

  undo() {
    this.shift(this.past, this.future);
  }

  redo() {
    this.shift(this.future, this.past);
  }

  /**
   * @param {Trail[]} from
   * @param {Trail[]} to
   */
  shift(from, to) {
    const trail = from.pop();
    if (!trail) return;
    to.push(this.trail);
    this.trail = trail;
    // A key may be pressed in the middle of a drag.
    this.origin = { trail, depth: this.past.length };
  }
}
