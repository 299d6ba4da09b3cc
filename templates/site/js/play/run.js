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
    /**
     * The run that Undo left for this one, and that Redo returns to.
     * @type {Run | null}
     */
    this.successor = null;
  }

  get solved() {
    return solves(this.board, this.trail);
  }

  /**
   * This run, and all that Undo or Redo could bring back. What the player is shown counts against each.
   * @returns {Run[]}
   */
  get withinReach() {
    if (this.successor) return this.successor.withinReach;
    const runs = [];
    for (let /** @type {Run | null} */ run = this; run; run = run.abandoned) runs.push(run);
    return runs;
  }

  noteHelp() {
    for (const run of this.withinReach) run.helped = true;
  }

  noteSight() {
    for (const run of this.withinReach) run.blindThroughout = false;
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
    this.forgetRedo();
    this.begun = true;
  }

  forgetRedo() {
    this.future = [];
    this.successor = null;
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
