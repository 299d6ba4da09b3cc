// Where a drag or a tap leads. Every step is a move of the board or a step back along the trail.
"use strict";

/** A drag may cut a corner or outrun its events by this many cells. */
const LOOK_AHEAD = 3;
/** In cells: a pointer this near to a cell's centre is on it. */
const ON_CELL = 0.6;
/** The longest way ahead may turn back beside a wall, and a finger that only brushes the wall does not mean it. */
const WELL_ON_CELL = 0.4;
/** In cells: a pointer presses on a barred step when it is this much nearer to its far side. */
const PRESSING = 0.3;

/**
 * The far end of a tunnel from `cell`, if the point is over that tunnel.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function tunnelUnder(board, cell, point) {
  return around(board.links, cell).find((other) => {
    if (!board.isTunnel(cell, other)) return false;
    const bridge = between(board.center(cell), board.center(other), 0.5);
    return bridge.every((at, axis) => Math.abs(at - point[axis]) <= board.pitch * ON_CELL);
  });
}

/**
 * The short ways from `cell`, shortest first.
 * @param {Board} board
 * @param {number} cell
 */
function waysFrom(board, cell) {
  const ways = onFoot(board, cell).map((other) => [other]);
  for (const way of ways) {
    if (way.length === LOOK_AHEAD) break;
    for (const other of onFoot(board, way[way.length - 1])) ways.push([...way, other]);
  }
  return ways;
}

/**
 * The steps toward a dragged pointer. They follow moves, so no drag crosses a wall or goes against an arrow.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function stepsToward(board, cell, point) {
  /** @param {number[]} way */
  const left = (way) => gapTo(board, way[way.length - 1], point);
  // A way round a corner counts only if the pointer is at its end, or the dot would wander off by itself.
  /** @param {number[]} way */
  const isMeant = (way) => way.length === 1 || left(way) < (way.length < LOOK_AHEAD ? ON_CELL : WELL_ON_CELL);
  const steps = [];
  do {
    // From a tunnel's mouth, a pointer on the bridge is under it, however short the way round to its top.
    const farEnd = tunnelUnder(board, cell, point);
    const ways = farEnd === undefined ? waysFrom(board, cell) : [[farEnd]];
    const gap = left([cell]) - 1e-6;
    const [best] = ways.filter((way) => left(way) < gap && isMeant(way)).sort((a, b) => left(a) - left(b));
    if (!best) break;
    steps.push(...best);
    cell = best[best.length - 1];
  } while (cell !== board.finish);
  return steps;
}

/**
 * The barred step from `cell` that a pointer asks for, if any.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function barredToward(board, cell, point) {
  return barredFrom(board, cell)
    .filter((other) => gapTo(board, other, point) < gapTo(board, cell, point) - PRESSING)
    .sort((a, b) => gapTo(board, a, point) - gapTo(board, b, point))[0];
}

/**
 * The steps back to a cell of the trail. A key is carried there, and only what is gathered is put back.
 * @param {Board} board
 * @param {Trail} trail
 * @param {number} cell
 */
function stepsBack(board, trail, cell) {
  const back = trailCells(trail).reverse();
  if (board.gathers) return back.slice(1, back.indexOf(cell) + 1);
  if (String(heldOn(board, trailUpTo(trail, cell))) === String(heldOn(board, trail))) return [cell];
  const { order, parent } = searchFrom(board.links, trail.cell);
  const twin = order.find((other) => distance(board.center(other), board.center(cell)) === 0);
  return twin !== undefined && parent[twin] >= 0 ? toRoot(parent, twin).reverse().slice(1) : [cell];
}

/**
 * The steps for a tap: on along a corridor, back along the trail, or else as far as a drag would go.
 * Of two states in one place the one ahead wins, so that a tap does not give up what was picked up.
 * @param {Board} board
 * @param {Trail} trail
 * @param {Point} point
 */
function stepsForTap(board, trail, point) {
  let steps = stepsToward(board, trail.cell, point);
  let least = Math.min(ON_CELL, gapTo(board, steps.at(-1) ?? trail.cell, point));
  /** @type {(cell: number, way: () => number[]) => void} */
  const offer = (cell, way) => {
    const gap = gapTo(board, cell, point);
    if (gap < least) [steps, least] = [way(), gap];
  };
  const corridors = onFoot(board, trail.cell).map((next) => corridor(board, trail.cell, next));
  for (const way of corridors) way.forEach((cell, index) => offer(cell, () => way.slice(0, index + 1)));
  for (const cell of trailCells(trail).reverse().slice(1)) offer(cell, () => stepsBack(board, trail, cell));
  // A tap just behind a shut door goes up to it.
  for (const way of corridors)
    for (const cell of barredFrom(board, way[way.length - 1])) offer(cell, () => way);
  return steps;
}

/**
 * The place of the cell that the point is on; undefined beside the maze.
 * @param {Board} board
 * @param {Point} point
 */
function placeUnder(board, point) {
  // Far enough to reach a square's corners.
  let [nearest, least] = [-1, Math.SQRT1_2];
  for (let cell = 0; cell < board.links.count; cell++) {
    const gap = gapTo(board, cell, point);
    if (gap <= least) [nearest, least] = [cell, gap];
  }
  return nearest < 0 ? undefined : board.center(nearest);
}
