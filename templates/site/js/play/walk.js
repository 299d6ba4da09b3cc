// Where the player is and has been. Trails share their beginnings, so undo keeps one small object a move.
"use strict";

/** @typedef {{cell: number, before: Trail | null}} Trail */

/**
 * The part of the trail that ends at `cell`, if it passes there.
 * @param {Trail | null} trail
 * @param {number} cell
 */
function trailUpTo(trail, cell) {
  while (trail && trail.cell !== cell) trail = trail.before;
  return trail;
}

/**
 * Going back, or round a loop, rubs out what is no longer on the way.
 * @param {Trail} trail
 * @param {number} cell
 * @returns {Trail}
 */
function stepped(trail, cell) {
  return trailUpTo(trail, cell) ?? { cell, before: trail };
}

/** @param {Trail} trail */
function trailCells(trail) {
  const cells = [];
  for (let /** @type {Trail | null} */ part = trail; part; part = part.before) cells.push(part.cell);
  return cells.reverse();
}

/**
 * The cells from `next` on, up to the first fork, dead end or gate.
 * @param {Board} board
 * @param {number} from
 * @param {number} next
 */
function corridor(board, from, next) {
  const cells = [next];
  while (next !== board.start && next !== board.finish) {
    const onward = around(board.links, next).filter((cell) => cell !== from);
    if (onward.length !== 1) break;
    [from, next] = [next, onward[0]];
    cells.push(next);
  }
  return cells;
}

/**
 * The way on from here, to just past the next choice that the player has yet to make.
 * @param {Board} board
 * @param {Trail} trail
 */
function hintFrom(board, trail) {
  const route = solve(board.links, trail.cell, board.finish);
  const walked = new Set(trailCells(trail));
  const choice = route.findIndex(
    (cell, index) =>
      around(board.links, cell).length > (cell === board.start ? 1 : 2) && !walked.has(route[index + 1]),
  );
  return choice < 0 ? route : route.slice(0, choice + 4);
}
