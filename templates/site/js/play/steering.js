// Where a drag or a tap leads. Every step is a move of the board or a step back along the trail.
"use strict";

/** A drag may cut a corner or outrun its events by this many cells. */
const LOOK_AHEAD = 3;
/** In cells: a pointer this near to a cell's centre is on it. */
const ON_CELL = 0.6;
/** The longest way ahead may turn back beside a wall, and a finger that only brushes the wall does not mean it. */
const WELL_ON_CELL = 0.4;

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
  const ways = around(board.links, cell).map((other) => [other]);
  for (const way of ways) {
    if (way.length === LOOK_AHEAD) break;
    for (const other of around(board.links, way[way.length - 1])) ways.push([...way, other]);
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
  const left = (way) => distance(board.center(way[way.length - 1]), point) / board.pitch;
  // A way round a corner counts only if the pointer is at its end, or the dot would wander off by itself.
  /** @param {number[]} way */
  const isMeant = (way) => way.length === 1 || left(way) < (way.length < LOOK_AHEAD ? ON_CELL : WELL_ON_CELL);
  const steps = [];
  while (cell !== board.finish) {
    // From a tunnel's mouth, a pointer on the bridge is under it, however short the way round to its top.
    const farEnd = tunnelUnder(board, cell, point);
    const ways = farEnd === undefined ? waysFrom(board, cell) : [[farEnd]];
    const gap = left([cell]) - 1e-6;
    const [best] = ways.filter((way) => left(way) < gap && isMeant(way)).sort((a, b) => left(a) - left(b));
    if (!best) break;
    steps.push(...best);
    cell = best[best.length - 1];
  }
  return steps;
}

/**
 * The steps for a tap: on along a corridor, back along the trail, or else as far as a drag would go.
 * Of two states in one place the one ahead wins, so that a tap does not give up what was picked up.
 * @param {Board} board
 * @param {Trail} trail
 * @param {Point} point
 */
function stepsForTap(board, trail, point) {
  const corridors = around(board.links, trail.cell).map((next) => corridor(board, trail.cell, next));
  const toward = stepsToward(board, trail.cell, point);
  const reached = board.center(toward.at(-1) ?? trail.cell);
  let best = { steps: toward, gap: Math.min(board.pitch * ON_CELL, distance(reached, point)) };
  for (const way of [...corridors, trailCells(trail).reverse().slice(1)]) {
    way.forEach((cell, index) => {
      const gap = distance(board.center(cell), point);
      if (gap < best.gap) best = { steps: way.slice(0, index + 1), gap };
    });
  }
  return best.steps;
}

/**
 * The place of the cell that the point is on; undefined beside the maze.
 * @param {Board} board
 * @param {Point} point
 */
function placeUnder(board, point) {
  // Far enough to reach a square's corners.
  let [nearest, least] = [-1, board.pitch * Math.SQRT1_2];
  for (let cell = 0; cell < board.links.count; cell++) {
    const gap = distance(board.center(cell), point);
    if (gap <= least) [nearest, least] = [cell, gap];
  }
  return nearest < 0 ? undefined : board.center(nearest);
}
