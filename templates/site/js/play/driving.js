// Moving on a maze of roads, whose cells lie far apart: the line ends under the finger, and runs when it is sent.
"use strict";

/** In cells: a pointer this near to a road that leaves the dot's cell leads the dot along it. */
const LEADING = 0.85;
/** In widths of the road, or on the screen if that is more: a pointer is on a road that is farther ahead. */
const ON_ROAD = 0.6;
const ON_ROAD_PX = 10;
/** In widths of the road: where two roads are as near, as at a bridge, each further step counts for this. */
const STEP_HANDICAP = 0.12;
const GLIDE_MS_A_CELL = 70;
const LONGEST_GLIDE_MS = 450;

/**
 * End the player's line and place the dot at the end of this course.
 * @param {Course} course
 */
function drawTip(course) {
  const [cx, cy] = course[course.length - 1].point;
  setPath("#trail", coursePath(course));
  for (const part of ["#dot", "#halo", "#light"]) withAttributes(element(part, Element), { cx, cy });
}

/**
 * @param {Board} board
 * @param {Trail} trail
 */
function cellsOnRoads(board, trail) {
  return trailCells(trail).filter((cell) => !isOutside(board, cell));
}

/**
 * The piece of road near the player that a pointer means: the way to it, and its place in that way's last step.
 * @param {Game} game
 * @param {Point} point
 */
function pieceMeant({ board, trail, camera }, point) {
  const onRoad = Math.max(board.doorway * ON_ROAD, ON_ROAD_PX / camera.scale);
  let [best, least] = [
    /** @type {{way: number[], piece: number, last: number} | undefined} */ (undefined),
    Infinity,
  ];
  for (const steps of waysFrom(board, trail.cell)) {
    const way = [trail.cell, ...steps];
    if (new Set(way.map((cell) => board.roads?.places[cell])).size < way.length) continue;
    if (steps.slice(0, -1).includes(board.finish)) continue;
    const course = courseOfStep(board, way[way.length - 2], way[way.length - 1]);
    const gaps = course.map((each) => distance(each.point, point));
    const gap = Math.min(...gaps);
    const cost = gap + steps.length * STEP_HANDICAP * board.doorway;
    if (gap > (steps.length > 1 ? onRoad : Math.max(onRoad, board.pitch * LEADING)) || cost >= least)
      continue;
    [best, least] = [{ way, piece: gaps.indexOf(gap), last: course.length - 1 }, cost];
  }
  return best;
}

/**
 * @param {Game} game
 * @param {Point} point
 * @param {boolean} continued
 * @returns {boolean} Whether the player moved to another cell.
 */
function dragOnRoads(game, point, continued) {
  const { board } = game;
  if (game.solved) return false;
  const meant = pieceMeant(game, point);
  const arrives = meant !== undefined && meant.piece > meant.last - PIECES;
  const moved = meant !== undefined && game.move(meant.way.slice(1, arrives ? undefined : -1), continued);
  if (meant && !game.solved) showTip(game, meant);
  const isFar = !meant && !holdsPlayerAt(game, point);
  if (isFar) showNote("offRoad");
  else if (element("#game", HTMLElement).dataset.note === "offRoad") showNote("");
  if (gapTo(board, game.trail.cell, point) < 1.5) explainBar(game, point);
  return moved;
}

/**
 * Whether the point is near the dot, or on the hero that it has yet to leave.
 * @param {Game} game
 * @param {Point} point
 */
function holdsPlayerAt({ board, trail }, point) {
  return gapTo(board, trail.cell, point) < 1.5 || isOnMarker(board, trail.cell, point);
}

/**
 * @param {Board} board
 * @param {number} gate
 * @param {Point} point
 */
function isOnMarker(board, gate, point) {
  return markersOf(board, gate).some((box) => gapToBox(point, box) === 0);
}

/**
 * Draw the line up to a piece of a step that begins or ends in the player's cell.
 * @param {Game} game
 * @param {{way: number[], piece: number, last: number}} meant
 */
function showTip(game, { way, piece, last }) {
  const { board, trail } = game;
  const [cells, [from, to]] = [cellsOnRoads(board, trail), way.slice(-2)];
  if (trail.cell !== from && trail.cell !== to) return;
  const [other, away] = trail.cell === from ? [to, piece] : [from, last - piece];
  const isBack = board.roads?.places[other] === board.roads?.places[cells[cells.length - 2]];
  const course = courseAlong(board, isBack ? cells : [...cells, other]);
  game.tip = course.slice(0, course.length - (isBack ? away : last - away));
  drawTip(game.tip);
}

/**
 * @param {Game} game
 * @param {Point} point
 */
function tapOnRoads(game, point) {
  const { board, trail } = game;
  const meant = isOnMarker(board, board.finish, point) ? board.center(board.finish) : point;
  game.move(stepsForTap(board, trail, meant));
  glide(game, trail);
  explainBar(game, point);
}

/**
 * Let the dot run along the road from where an earlier trail ended, so that the eye can follow it.
 * @param {Game} game
 * @param {Trail} earlier
 */
function glide(game, earlier) {
  const { board, trail } = game;
  const [was, now] = [earlier, trail].map((each) => cellsOnRoads(board, each));
  const [shorter, longer] = was.length < now.length ? [was, now] : [now, was];
  if (prefersStillness() || !was.length || earlier === trail) return;
  if (shorter.some((cell, index) => cell !== longer[index])) return;
  const course = courseAlong(board, longer);
  const [from, to] = [was, now].map((cells) => courseAlong(board, cells).length);
  const [began, lasts] = [
    performance.now(),
    Math.min((longer.length - shorter.length) * GLIDE_MS_A_CELL, LONGEST_GLIDE_MS),
  ];
  /** @type {Course | undefined} */
  let shown;
  const frame = () => {
    // Anything else that moves the player takes over.
    if (game.tip !== shown) return;
    const share = Math.min(1, (performance.now() - began) / lasts);
    game.tip = shown = course.slice(0, Math.round(from + (to - from) * share));
    drawTip(share < 1 ? shown : courseAlong(board, now));
    if (share < 1) requestAnimationFrame(frame);
    else game.tip = undefined;
  };
  frame();
}
