// Mouse, pen and touch: draw with one, and pan or pinch a maze that is zoomed.
"use strict";

const FINGER_PX = 44;
const TAP_SLOP_PX = 8;
/** A second tap so soon and so near is a double tap. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 14;

/**
 * @param {{clientX: number, clientY: number}} event
 * @returns {Point}
 */
function spotOf(event) {
  return [event.clientX, event.clientY];
}

/**
 * Whether a press takes hold of the player: near the dot or, until it has left, on the start's marker.
 * @param {Game} game
 * @param {Point} spot On the screen.
 */
function holdsPlayer({ board, camera, trail, solved }, spot) {
  const [point, finger] = [camera.toMaze(spot), FINGER_PX / camera.scale];
  const isNear = gapTo(board, trail.cell, point) < Math.max(1.5, finger / board.pitch);
  return !solved && (isNear || markersOf(board, trail.cell).some((box) => gapToBox(point, box) < finger / 3));
}

/**
 * The start that a press chooses. Once one is chosen, another takes a press right on it.
 * @param {Game} game
 * @param {Point} spot On the screen.
 */
function startPressed(game, spot) {
  const { board, camera, trail } = game;
  const point = camera.toMaze(spot);
  /** @param {number} start */
  const gap = (start) =>
    Math.min(
      Math.max(0, gapTo(board, start, point) - 0.5) * board.pitch,
      ...markersOf(board, start).map((box) => gapToBox(point, box)),
    ) * camera.scale;
  const [nearest] = startCells(board).sort((a, b) => gap(a) - gap(b));
  if (nearest === undefined || game.solved || nearest === trailCells(trail)[1]) return undefined;
  const isPlayerNearer = gapTo(board, trail.cell, point) < gapTo(board, nearest, point);
  return gap(nearest) <= (game.isOutside ? FINGER_PX / 2 : 0) && !isPlayerNearer ? nearest : undefined;
}

/**
 * @param {Game} game
 * @param {Point} spot On the screen.
 */
function beginsStroke(game, spot) {
  return holdsPlayer(game, spot) || startPressed(game, spot) !== undefined;
}

/** A press that has hold of the player. The view keeps still under it, or a resting finger would draw. */
class Stroke {
  /**
   * @param {Game} game
   * @param {Point} spot
   */
  constructor(game, spot) {
    this.game = game;
    this.from = spot;
    this.zoomed = game.zoomNeeded > 1;
    const start = startPressed(game, spot);
    if (start !== undefined) game.choose(start);
    game.makeRoom();
    if (this.zoomed) game.camera.bring(game.board.center(game.trail.cell), spot);
    game.camera.hold();
    this.dragged = false;
    /** From a marker, nothing is drawn on the way to the maze. */
    this.entered = !game.board.markers || Boolean(game.board.roads);
    this.moved = false;
    this.chose = start !== undefined;
    /** Where it last was in the maze. */
    this.point = game.camera.toMaze(spot);
  }

  /** @param {Point} spot */
  dragTo(spot) {
    const { game } = this;
    const point = game.camera.toMaze(game.camera.withinStage(spot));
    this.dragged ||= distance(spot, this.from) >= TAP_SLOP_PX;
    this.entered ||= placeUnder(game.board, point) !== undefined;
    if (game.board.leaps) return aimAt(game, point);
    // Where the dot looks only a little ahead, it must be shown every place that a quick stroke passed.
    const { panel, road, roads, pitch } = game.board;
    const looksNear = panel || road || roads;
    const parts = looksNear ? Math.ceil((3 * distance(this.point, point)) / pitch) : 1;
    for (let part = 1; part <= parts && this.entered && (this.dragged || !looksNear); part++)
      this.moved = drawTo(game, between(this.point, point, part / parts), this.moved) || this.moved;
    this.point = point;
  }

  /** @param {Point} [spot] Where it was let go; none if it was cut short. */
  end(spot) {
    const { game } = this;
    outlineSquare("#aim", game.board, undefined);
    if (spot && this.dragged && game.board.leaps) leapTo(game, game.camera.toMaze(spot), false);
    else if (spot && !this.dragged && !this.moved && !this.zoomed && !this.chose)
      tapAt(game, game.camera.toMaze(spot));
    game.camera.release(spot && game.board.center(game.trail.cell));
  }
}

/**
 * @param {Game} game
 * @param {Point} point
 * @param {boolean} continued
 * @returns {boolean} Whether the player moved.
 */
function drawTo(game, point, continued) {
  if (game.board.panel) return dragOverPanels(game, point, continued);
  if (game.board.road) return dragAlongRoad(game, point, continued);
  if (game.board.roads) return dragOnRoads(game, point, continued);
  const moved = game.move(stepsToward(game.board, game.trail.cell, point), continued);
  explainBar(game, point);
  return moved;
}

/**
 * Say why, if a rule keeps the player from the pointer.
 * @param {Game} game
 * @param {Point} point
 */
function explainBar(game, point) {
  const barred = barredToward(game.board, game.trail.cell, point);
  if (barred !== undefined) game.step(barred);
}

/**
 * @param {Game} game
 * @param {Point} point
 */
function tapAt(game, point) {
  const { board, trail } = game;
  if (spotAt(game, point) || game.solved || game.isOutside) return;
  if (board.roads) return tapOnRoads(game, point);
  if (board.road) return showNote("noTap");
  if (board.leaps) return leapTo(game, point, true);
  if (board.panel) return tapOnPanels(game, point);
  const climb = board.climbs?.get(trail.cell);
  if (climb && [trail.cell, climb.to].some((end) => gapTo(board, end, point) < ON_CELL)) return game.climb();
  game.move(stepsForTap(board, trail, point));
  explainBar(game, point);
}

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 */
function listenToPointers(stage, game) {
  const { camera } = game;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {Stroke | "tap" | "pan"} */
  let gesture = "tap";
  /** The last press, and when it was let go if it was a tap. */
  let pressed = { spot: /** @type {Point} */ ([0, 0]), tappedAt: -Infinity };

  /**
   * Where one tap is one whole step, the second of a double tap would take it back, or take another.
   * @param {PointerEvent} event
   */
  const isSecondTap = (event) =>
    Boolean(game.board.panel || game.board.leaps || game.board.climbs?.size) &&
    event.timeStamp - pressed.tappedAt < DOUBLE_TAP_MS &&
    distance(pressed.spot, spotOf(event)) < DOUBLE_TAP_PX;
  let isRepeat = false;

  // A finger elsewhere on a maze that is not zoomed scrolls the page, as it does on any picture.
  stage.addEventListener(
    "touchstart",
    (event) => {
      const isOurs =
        camera.zoom > 1 || event.touches.length > 1 || beginsStroke(game, spotOf(event.touches[0]));
      if (isOurs && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  stage.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    const spot = spotOf(event);
    isRepeat = isSecondTap(event);
    pressed = { spot, tappedAt: -Infinity };
    stage.setPointerCapture(event.pointerId);
    down.set(event.pointerId, spot);
    if (gesture instanceof Stroke) gesture.end();
    gesture = down.size > 1 ? "pan" : beginsStroke(game, spot) ? new Stroke(game, spot) : "tap";
  });

  stage.addEventListener("pointermove", (event) => {
    const [last, spot] = [down.get(event.pointerId), spotOf(event)];
    if (!last || (gesture === "tap" && distance(last, spot) < TAP_SLOP_PX)) return;
    down.set(event.pointerId, spot);
    if (gesture instanceof Stroke) {
      for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) gesture.dragTo(spotOf(each));
      return;
    }
    gesture = "pan";
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      camera.zoomBy(distance(other, spot) / Math.max(distance(other, last), 1), camera.toMaze(other));
    else camera.panBy(spot[0] - last[0], spot[1] - last[1]);
  });

  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (!down.delete(event.pointerId)) return;
    const spot = event.type === "pointerup" ? spotOf(event) : undefined;
    const isTap = gesture instanceof Stroke ? !gesture.dragged : gesture === "tap";
    if (isTap) pressed.tappedAt = event.timeStamp;
    const meant = isTap && isRepeat ? undefined : spot;
    if (gesture instanceof Stroke) gesture.end(meant);
    else if (meant && isTap && !game.makeRoom()) tapAt(game, camera.toMaze(meant));
    gesture = "pan";
  };
  stage.addEventListener("pointerup", lift);
  stage.addEventListener("pointercancel", lift);

  // A trackpad's pinch arrives as the wheel with Ctrl held.
  stage.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), camera.toMaze(spotOf(event)));
    },
    { passive: false },
  );
}
