// Mouse, pen and touch: draw with one, and pan or pinch a maze that is zoomed.
"use strict";

/** A drag may cut a corner or outrun its events by this many cells. */
const LOOK_AHEAD = 3;
const FINGER_PX = 44;
const TAP_SLOP_PX = 8;

/**
 * The steps toward a dragged pointer. They follow passages, so no drag crosses a wall.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function stepsToward(board, cell, point) {
  /** @param {number} other */
  const gap = (other) => distance(board.center(other), point);
  const steps = [];
  while (cell !== board.finish) {
    const ways = around(board.links, cell).map((other) => [other]);
    for (const way of ways) {
      if (way.length === LOOK_AHEAD) break;
      for (const other of around(board.links, way[way.length - 1])) ways.push([...way, other]);
    }
    /** @param {number[]} way */
    const left = (way) => gap(way[way.length - 1]);
    const nearer = ways.filter((way) => left(way) < gap(cell) - 1e-6).sort((a, b) => left(a) - left(b));
    // A way round a corner counts only if the pointer is at its end, or the dot would wander off by itself.
    const best = nearer.find((way) => way.length === 1 || left(way) < board.pitch * 0.6);
    if (!best) break;
    steps.push(...best);
    cell = best[best.length - 1];
  }
  return steps;
}

/**
 * The steps for a tap: back along the trail, on along a corridor, or else as far as a drag would go.
 * @param {Board} board
 * @param {Trail} trail
 * @param {Point} point
 */
function stepsForTap(board, trail, point) {
  const corridors = around(board.links, trail.cell).map((next) => corridor(board, trail.cell, next));
  const toward = stepsToward(board, trail.cell, point);
  let best = { steps: toward, gap: Math.min(board.pitch * 0.6, distance(board.center(trail.cell), point)) };
  if (toward.length) best.gap = Math.min(best.gap, distance(board.center(toward[toward.length - 1]), point));
  for (const way of [trailCells(trail).reverse().slice(1), ...corridors]) {
    way.forEach((cell, index) => {
      const gap = distance(board.center(cell), point);
      if (gap < best.gap) best = { steps: way.slice(0, index + 1), gap };
    });
  }
  return best.steps;
}

/**
 * @param {HTMLElement} stage
 * @param {Game} game
 */
function listenToPointers(stage, game) {
  const { camera } = game;
  /** @type {Map<number, Point>} */
  const down = new Map();
  /** @type {"draw" | "tap" | "pan"} */
  let gesture = "tap";
  let moved = false;

  /** @type {(event: {clientX: number, clientY: number}) => Point} */
  const spot = (event) => [event.clientX, event.clientY];
  /** @param {Point} at */
  const isOnPlayer = (at) =>
    !game.solved &&
    distance(camera.toMaze(at), game.board.center(game.trail.cell)) <
      Math.max(game.board.pitch * 1.5, FINGER_PX / camera.scale);

  // A finger elsewhere on a maze that is not zoomed scrolls the page, as it does on any picture.
  stage.addEventListener(
    "touchstart",
    (event) => {
      const isOurs = camera.zoom > 1 || event.touches.length > 1 || isOnPlayer(spot(event.touches[0]));
      if (isOurs && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );

  stage.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    stage.setPointerCapture(event.pointerId);
    down.set(event.pointerId, spot(event));
    moved = false;
    gesture = down.size > 1 ? "pan" : isOnPlayer(spot(event)) ? "draw" : "tap";
    if (gesture === "draw" && game.makeRoom()) gesture = "pan";
  });

  stage.addEventListener("pointermove", (event) => {
    const last = down.get(event.pointerId);
    if (!last) return;
    if (gesture === "tap" && distance(last, spot(event)) < TAP_SLOP_PX) return;
    down.set(event.pointerId, spot(event));
    if (gesture === "draw") {
      const passed = event.getCoalescedEvents?.() ?? [];
      for (const point of [...passed, event].map((each) => camera.toMaze(spot(each)))) {
        moved = game.move(stepsToward(game.board, game.trail.cell, point), moved) || moved;
      }
      return;
    }
    gesture = "pan";
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      camera.zoomBy(distance(other, spot(event)) / Math.max(distance(other, last), 1), camera.toMaze(other));
    else camera.panBy(event.clientX - last[0], event.clientY - last[1]);
  });

  stage.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId) || gesture === "pan" || moved || game.makeRoom()) return;
    game.move(stepsForTap(game.board, game.trail, camera.toMaze(spot(event))));
  });
  stage.addEventListener("pointercancel", (event) => down.delete(event.pointerId));

  // A trackpad's pinch arrives as the wheel with Ctrl held.
  stage.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      camera.zoomBy(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), camera.toMaze(spot(event)));
    },
    { passive: false },
  );
}
