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

/**
 * The trail as it was at each of its cells, from the start on.
 * @param {Trail} trail
 */
function trailParts(trail) {
  const parts = [];
  for (let /** @type {Trail | null} */ part = trail; part; part = part.before) parts.push(part);
  return parts.reverse();
}

/** @param {Trail} trail */
function trailCells(trail) {
  return trailParts(trail).map((part) => part.cell);
}

/**
 * @param {Board} board
 * @param {Trail} trail
 */
function lettersOn({ letters }, trail) {
  return trailCells(trail).flatMap((cell) => letters?.get(cell) ?? []);
}

/**
 * Whether the trail has come to the finish, and by the right way if there are wrong ones.
 * @param {Board} board
 * @param {Trail} trail
 */
function solves(board, trail) {
  if (trail.cell !== board.finish) return false;
  if (board.gathers) return heldOn(board, trail).every(Boolean);
  if (!board.seal) return true;
  const marks = board.letters?.size ? lettersOn(board, trail) : trailCells(trail);
  return String(stream(board.id, ...marks)() * 2 ** 53) === board.seal;
}

/**
 * The moves from `cell` that stay on its floor.
 * @param {Board} board
 * @param {number} cell
 */
function onFoot({ links, climbs }, cell) {
  return around(links, cell).filter((other) => other !== climbs?.get(cell)?.to);
}

/**
 * The steps from `cell` that look open and are not.
 * @param {Board} board
 * @param {number} cell
 */
function barredFrom({ barred }, cell) {
  return [...(barred?.get(cell)?.keys() ?? [])];
}

/**
 * The moves and barred steps from `cell`, but for one that turns back to the place of `from`.
 * @param {Board} board
 * @param {number} cell
 * @param {number | undefined} from
 */
function waysOn(board, cell, from) {
  return [...around(board.links, cell), ...barredFrom(board, cell)].filter(
    (other) => from === undefined || distance(board.center(other), board.center(from)) > 0,
  );
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {number | undefined} from
 */
function isFork(board, cell, from) {
  return waysOn(board, cell, cell === board.start ? undefined : from).length > 1;
}

/**
 * Whether something is done in the cell besides walking through it.
 * @param {Board} board
 * @param {number} cell
 */
function isStop({ leaps, panel, climbs, starts, finds }, cell) {
  const isFind = finds?.some(({ cells }) => cells.includes(cell));
  return Boolean(leaps || panel || isFind || climbs?.has(cell) || starts?.has(cell));
}

/**
 * The cells from `next` on, up to the first fork, dead end, stop or gate. A one-way ring is followed once round.
 * @param {Board} board
 * @param {number} from
 * @param {number} next
 */
function corridor(board, from, next) {
  const cells = new Set([from, next]);
  while (next !== board.start && next !== board.finish && !isStop(board, next)) {
    const onward = waysOn(board, next, from);
    if (onward.length !== 1 || cells.has(onward[0]) || barredFrom(board, next).includes(onward[0])) break;
    [from, next] = [next, onward[0]];
    cells.add(next);
  }
  return [...cells].slice(1);
}

/**
 * The shortest way to the finish; empty if there is none, or if it would not solve the puzzle.
 * @param {Board} board
 * @param {Trail} trail
 */
function wayToFinish(board, trail) {
  if (board.gathers) return restOfGathering(board, trail);
  const route = solve(board.links, trail.cell, board.finish);
  return !board.seal || solves(board, route.reduce(stepped, trail)) ? route : [];
}

/**
 * The way on from here, to just past the next choice that the player has yet to make; empty if there is none.
 * @param {Board} board
 * @param {Trail} trail
 */
function hintFrom(board, trail) {
  const route = wayToFinish(board, trail);
  if (board.panel) return route.slice(0, 2);
  const walked = new Set(trailCells(trail));
  const choice = route.findIndex(
    (cell, index) =>
      isFork(board, cell, index ? route[index - 1] : trail.before?.cell) && !walked.has(route[index + 1]),
  );
  return choice < 0 ? route : route.slice(0, choice + (board.leaps ? 2 : 4));
}

/**
 * The end of the trail, from the last cell that still had a way to the finish.
 * @param {Board} board
 * @param {Trail} trail
 */
function strayedPart(board, trail) {
  let last = trail;
  while (last.before && !wayToFinish(board, last).length) last = last.before;
  return trailCells(trail).slice(trailParts(last).length - 1);
}
