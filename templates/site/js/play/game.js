// One maze being played: its moves, its clock, its darkness and its best time.
"use strict";

/** With cells smaller than this on the screen, play zooms in until they are of the second size. */
const TOO_SMALL_PX = 9;
const ROOMY_PX = 24;

class Game {
  /**
   * @param {Board} board
   * @param {(view: number[]) => void} paint Draws a maze layer that is not an SVG.
   */
  constructor(board, paint = () => {}) {
    this.stage = element("#stage", HTMLElement);
    this.blindSwitch = element("#blind", HTMLInputElement);
    this.answerSwitch = /** @type {HTMLInputElement | null} */ (document.querySelector("#show-answer"));
    this.stopwatch = new Stopwatch(element("#stopwatch", HTMLElement));
    this.camera = new Camera(this.stage, (view) => {
      const isZoomed = this.stage.classList.toggle("zoomed", this.camera.zoom > 1);
      // The maze's own box, when it will do, also suits the shape of a printed page.
      const viewBox = (isZoomed ? view : this.board.box).join(" ");
      for (const layer of this.stage.querySelectorAll(":scope > svg")) layer.setAttribute("viewBox", viewBox);
      paint(view);
    });
    this.board = board;
    /** @type {Trail} */
    this.trail = { cell: board.start, before: null };
    /** @type {Trail[]} */
    this.history = [];
    this.helped = false;
    this.blindThroughout = false;
    this.load(board);
    listenToControls(this);
    listenToPointers(this.stage, this);
  }

  get solved() {
    return this.trail.cell === this.board.finish;
  }

  /** @param {Board} board */
  load(board) {
    this.board = board;
    if (this.answerSwitch) this.answerSwitch.checked = false;
    sizeLayers(this.stage, board);
    this.camera.frame(board);
    this.restart();
  }

  restart() {
    this.trail = { cell: this.board.start, before: null };
    this.history = [];
    this.helped = Boolean(this.answerSwitch?.checked);
    this.stopwatch.reset();
    setText("#verdict", "");
    this.showBlindness();
    this.show();
  }

  show() {
    drawPlayer(this.board, this.trail);
    this.camera.follow(this.board.center(this.trail.cell));
    const state = this.solved ? "solved" : this.stopwatch.startedAt === null ? "ready" : "playing";
    element("#game", HTMLElement).dataset.state = state;
    element("#undo", HTMLButtonElement).disabled = this.solved || !this.history.length;
  }

  /**
   * @param {number[]} steps
   * @param {boolean} continued Whether these go on with the last move, and are undone with it.
   * @returns {boolean} Whether the player moved.
   */
  move(steps, continued = false) {
    if (this.solved || !steps.length) return false;
    if (!continued) this.history.push(this.trail);
    for (const cell of steps) if (!this.solved) this.trail = stepped(this.trail, cell);
    if (this.stopwatch.startedAt === null) {
      this.blindThroughout = this.blindSwitch.checked;
      this.stopwatch.start();
      this.makeRoom();
    }
    this.show();
    if (this.solved) this.finish();
    return true;
  }

  undo() {
    if (this.solved) return;
    this.trail = this.history.pop() ?? this.trail;
    this.show();
  }

  hint() {
    if (this.solved || !this.answerSwitch) return;
    this.helped = true;
    this.makeRoom();
    element("#hint-line", Element).setAttribute("d", routePath(this.board, hintFrom(this.board, this.trail)));
  }

  /** Zoom in on the player if the cells are too small to play in, and say whether they were. */
  makeRoom() {
    const cellPx = this.camera.scale * this.board.pitch;
    if (cellPx >= TOO_SMALL_PX || this.solved) return false;
    this.zoomBy(ROOMY_PX / cellPx);
    return true;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const player = this.board.center(this.trail.cell);
    const { camera } = this;
    const isInSight = player.every((at, axis) => Math.abs(at - camera.middle[axis]) <= camera.span[axis] / 2);
    camera.zoomBy(factor, isInSight ? player : camera.middle);
    if (isInSight) camera.follow(player);
  }

  /** @param {boolean} blind */
  setBlind(blind) {
    changeProgress((progress) => (progress.blind = blind));
    this.showBlindness();
  }

  showBlindness() {
    const { blind } = loadProgress();
    this.blindSwitch.checked = blind;
    this.blindThroughout &&= blind;
    document.documentElement.classList.toggle("blind", blind);
    if (blind) this.makeRoom();
    this.showBest(blind ? "blind" : "sighted");
  }

  /** @param {keyof BestTimes} mode */
  showBest(mode) {
    const best = bestTime(loadProgress(), this.board.id, mode);
    const name = mode === "blind" ? "Best blind" : "Best";
    setText("#best", best === undefined ? "No best time yet" : `${name} ${formatTime(best)}`);
  }

  finish() {
    const time = Math.floor(this.stopwatch.stop());
    const mode = this.blindThroughout ? "blind" : "sighted";
    const { id } = this.board;
    const best = bestTime(loadProgress(), id, mode);
    const isBest = !this.helped && (best === undefined || time < best);
    changeProgress(({ solved }) => (solved[id] = { ...solved[id], ...(isBest && { [mode]: time }) }));
    const remark = this.helped
      ? ", with a little help."
      : isBest && best !== undefined
        ? ". A new best!"
        : ".";
    setText("#verdict", `Solved in ${formatTime(time)}${remark}`);
    this.showBest(mode);
    this.camera.fit();
    // So that Enter goes on to the next maze.
    if (this.stage.classList.contains("keyed"))
      element(".won .button", HTMLElement).focus({ preventScroll: true });
    throwConfetti(this.board, Math.min(...this.camera.span) * 0.6);
  }
}
