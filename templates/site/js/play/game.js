// One maze being played: its moves, its clock, its darkness and its best time.
"use strict";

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
      placeDots(this.board, this.trail.cell, this.camera.scale);
      if (this.tip) drawTip(this.tip);
      paint(view);
    });
    /** @type {Course | undefined} On roads, the line that is shown while it ends between two cells. */
    this.tip = undefined;
    this.board = board;
    this.run = new Run(board);
    this.shared = new SharedRun(board);
    this.load(board);
    listenToControls(this);
    listenToPointers(this.stage, this);
  }

  get trail() {
    return this.run.trail;
  }

  get solved() {
    return this.run.solved;
  }

  /** @param {Board} board */
  load(board) {
    this.save();
    this.board = board;
    this.shared = new SharedRun(board);
    if (this.answerSwitch) this.answerSwitch.checked = false;
    sizeLetterBoxes(board);
    sizeLayers(this.stage, board);
    layOutKit(this);
    this.camera.frame(board);
    this.takeUp(this.shared.news() ?? new Run(board));
    // What is written in the corridors must be legible before the first move.
    if (this.trail.before || board.letterSize) this.makeRoom();
    if (this.trail.before && !this.isStuck) showNote("resumed");
  }

  /** Go on from wherever another tab has got to. */
  catchUp() {
    const run = this.shared.news();
    if (!run) return this.showBlindness();
    const hasMoved = run.trail.cell !== this.trail.cell;
    this.takeUp(run);
    if (hasMoved) showNote("otherTab");
  }

  save() {
    this.run.elapsedMs = this.stopwatch.read();
    this.shared.save(this.run);
  }

  /** @param {Run} run */
  takeUp(run) {
    this.run = run;
    if (this.answerSwitch?.checked) run.noteHelp();
    this.stopwatch.stopAt(run.elapsedMs);
    setText("#verdict", "");
    this.showBlindness();
    this.show();
  }

  /** @param {Run} run It takes the place of one that keeps its time. */
  switchTo(run) {
    this.run.elapsedMs = this.stopwatch.read();
    this.takeUp(run);
  }

  restart() {
    const { run } = this;
    const abandoned = run.solved ? null : run.begun ? run : run.abandoned;
    abandoned?.forgetRedo();
    this.switchTo(Object.assign(new Run(this.board), { abandoned }));
    if (abandoned && !this.isOutside) showNote("restarted");
  }

  get isStuck() {
    return !this.solved && !around(this.board.links, this.trail.cell).length;
  }

  get isOutside() {
    return isOutside(this.board, this.trail.cell);
  }

  show() {
    const { board, run, solved } = this;
    this.tip = undefined;
    drawPlayer(board, run.trail);
    showLetters(board, run.trail);
    showKit(board, run.trail);
    placeDots(board, run.trail.cell, this.camera.scale);
    if (!solved && run.trail.cell === board.finish) showNote(board.gathers ? "missed" : "wrongWay");
    else if (this.isStuck) showNote("stuck");
    else if (board.letters?.size) explainLetters(board, run.trail);
    else showSituation(board, run.trail);
    if (this.isOutside) this.camera.fit();
    else this.camera.follow(board.center(run.trail.cell));
    element("#game", HTMLElement).dataset.state = solved ? "solved" : run.begun ? "playing" : "ready";
    element("#undo", HTMLButtonElement).disabled = solved || !(run.past.length || run.abandoned);
    document.querySelector("#hint")?.toggleAttribute("disabled", solved);
    document.querySelector("#redo")?.toggleAttribute("disabled", !(run.future.length || run.successor));
    this.save();
  }

  /**
   * @param {number[]} steps
   * @param {boolean} continued Whether these go on with the last move, as the parts of one drag do.
   * @returns {boolean} Whether the player moved.
   */
  move(steps, continued = false) {
    if (this.solved || !steps.length) return false;
    const meeting = stepOntoTrail(this.board, this.trail, steps);
    if (meeting >= 0) {
      const hasMoved = this.move(steps.slice(0, meeting), continued);
      drawRefusal(this.board, this.trail.cell, steps[meeting]);
      showNote("refused", say("refusal.twice"));
      return hasMoved;
    }
    const isFirst = !this.run.begun;
    this.run.go(steps, continued && !isFirst);
    if (isFirst) {
      this.run.blindThroughout = this.blindSwitch.checked;
      this.makeRoom();
    }
    // The clock starts with the first move, so a maze that takes only one has no time.
    if (!(isFirst && this.solved)) this.stopwatch.start();
    this.show();
    if (this.solved) this.finish();
    return true;
  }

  /**
   * One step, which is refused with its reason if it is barred.
   * @param {number} to
   * @param {boolean} continued
   */
  step(to, continued = false) {
    const { board, trail } = this;
    const why = board.barred?.get(trail.cell)?.get(to);
    if (why === undefined || this.solved) return this.move([to], continued);
    drawRefusal(board, trail.cell, to);
    showNote("refused", why);
    return false;
  }

  climb() {
    const { board, camera, trail } = this;
    const climb = board.climbs?.get(trail.cell);
    if (this.solved) return;
    if (!climb) return showNote("noLadder");
    // The view glides to the other floor, so that the eye can follow.
    camera.hold();
    this.move([climb.to]);
    camera.release(board.center(climb.to));
  }

  /** @param {number} start One of several. Undo brings back the trail from another. */
  choose(start) {
    if (trailCells(this.trail)[1] !== start) this.move([this.board.start, start]);
  }

  /** @param {Point} [place] The square that was asked for. */
  refuse(place) {
    outlineSquare("#refused", this.board, place);
    showNote(this.isStuck ? "stuck" : "refused");
  }

  undo() {
    const { run } = this;
    if (run.solved) return;
    if (!run.past.length && run.abandoned) {
      run.abandoned.successor = run.begun ? run : null;
      this.switchTo(run.abandoned);
      if (run.begun) showNote("earlierRun");
      return;
    }
    run.undo();
    this.show();
  }

  redo() {
    const { future, successor } = this.run;
    if (!future.length && successor) return this.switchTo(successor);
    this.run.redo();
    this.show();
  }

  hint() {
    if (this.solved || !this.answerSwitch) return;
    const { board, trail } = this;
    const onward = hintFrom(board, trail);
    this.run.noteHelp();
    this.makeRoom();
    this.show();
    const cells = onward.length ? onward : strayedPart(board, trail);
    drawHint(board, cells);
    if (!onward.length) showNote(isOutside(board, cells[0]) ? "wrongStart" : "noWayOn");
  }

  /** By how much the view must grow before the maze can be played; 1 if it need not. */
  get zoomNeeded() {
    return this.solved ? 1 : zoomToPlay(this.board, this.camera.scale);
  }

  /** Zoom in on the player if the cells are too small to play in, and say whether they were. */
  makeRoom() {
    if (this.zoomNeeded === 1 || this.isOutside) return false;
    this.zoomBy(this.zoomNeeded);
    return true;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const player = this.board.center(this.trail.cell);
    const { camera } = this;
    const isInSight =
      !this.isOutside &&
      player.every((at, axis) => Math.abs(at - camera.middle[axis]) <= camera.span[axis] / 2);
    camera.zoomBy(factor, isInSight ? player : camera.middle);
    if (isInSight) camera.follow(player);
  }

  /** @param {boolean} blind */
  setBlind(blind) {
    changeProgress((progress) => (progress.blind = blind));
    this.showBlindness();
    this.save();
  }

  showBlindness() {
    const { blind } = loadProgress();
    this.blindSwitch.checked = blind;
    if (!blind) this.run.noteSight();
    document.documentElement.classList.toggle("blind", blind);
    if (blind) this.makeRoom();
    this.showBest(blind ? "blind" : "sighted");
  }

  /** @param {keyof BestTimes} mode */
  showBest(mode) {
    const best = bestTime(loadProgress(), this.board.id, mode);
    const key = mode === "blind" ? "game.best_blind" : "game.best";
    setText("#best", best === undefined ? say("game.no_best") : say(key, { time: formatTime(best) }));
  }

  finish() {
    const time = Math.floor(this.stopwatch.read());
    const { helped, blindThroughout } = this.run;
    const mode = blindThroughout ? "blind" : "sighted";
    const { id } = this.board;
    const best = bestTime(loadProgress(), id, mode);
    const isTimed = time >= LEAST_TIME_MS;
    const isBest = isTimed && !helped && (best === undefined || time < best);
    this.stopwatch.stopAt(time);
    changeProgress(({ solved }) => (solved[id] = { ...solved[id], ...(isBest && { [mode]: time }) }));
    const unhelped = isBest && best !== undefined ? "game.solved_best" : "game.solved";
    const verdict = isTimed ? (helped ? "game.solved_helped" : unhelped) : "game.solved_at_once";
    setText("#verdict", say(verdict, { time: formatTime(time) }));
    this.showBest(mode);
    this.camera.fit();
    element(".won", HTMLElement).scrollIntoView({ block: "nearest" });
    // So that Enter goes on to the next maze.
    if (this.stage.dataset.input === "keys")
      element(".won .button", HTMLElement).focus({ preventScroll: true });
    throwConfetti(this.board, Math.min(...this.camera.span) * 0.6);
  }
}
