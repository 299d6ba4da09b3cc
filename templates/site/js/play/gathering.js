// The rules of a board on which everything must be gathered, by a trail that never meets itself.
"use strict";

/** @type {WeakMap<Board, number[]>} */
const gatherings = new WeakMap();

/**
 * The place among the steps of the first that closes a loop; -1 if none does, or if the board allows it.
 * @param {Board} board
 * @param {Trail} trail
 * @param {number[]} steps
 */
function stepOntoTrail(board, trail, steps) {
  if (!board.gathers) return -1;
  return steps.findIndex((cell) => {
    const isLoop = cell !== trail.cell && cell !== trail.before?.cell && trailUpTo(trail, cell) !== null;
    trail = stepped(trail, cell);
    return isLoop;
  });
}

/**
 * The one route that gathers everything. The search turns back as soon as something is out of its reach.
 * @param {Board} board
 */
function gatheringRoute({ links, start, finish, finds = [] }) {
  const sought = [finish, ...finds.map(({ cells }) => cells[0])];
  const route = [start];
  const passed = new Set(route);
  /** @param {number} cell */
  const onward = (cell) => (cell === finish ? [] : around(links, cell).filter((other) => !passed.has(other)));
  /** @param {number} from */
  const reachesAll = (from) => {
    const reached = new Set([from]);
    for (const cell of reached) for (const other of onward(cell)) reached.add(other);
    return sought.every((cell) => passed.has(cell) || reached.has(cell));
  };
  const untried = [onward(start)];
  while (untried.length) {
    const cell = untried[untried.length - 1].pop();
    if (cell === undefined) {
      untried.pop();
      passed.delete(route.pop() ?? start);
      continue;
    }
    const isPastFork = around(links, route[route.length - 1]).length > 2;
    route.push(cell);
    passed.add(cell);
    if (cell === finish && reachesAll(cell)) break;
    untried.push(!isPastFork || reachesAll(cell) ? onward(cell) : []);
  }
  return route;
}

/**
 * The rest of that route from the trail's end; empty if the trail has left it.
 * @param {Board} board
 * @param {Trail} trail
 */
function restOfGathering(board, trail) {
  const route = gatherings.get(board) ?? gatheringRoute(board);
  gatherings.set(board, route);
  const cells = trailCells(trail);
  return cells.every((cell, index) => cell === route[index]) ? route.slice(cells.length - 1) : [];
}
