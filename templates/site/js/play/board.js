// A puzzle as the player needs it, whatever its kind and grid: states, their places and the moves between them.
// A state is called a cell. Two may share a place, as before and after picking up a key, but no move stays in one.
"use strict";

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Board
 * @property {string} id What its best times are kept under.
 * @property {Links} links The moves from each cell. A move may have no way back.
 * @property {number} start
 * @property {number} finish
 * @property {number[]} box The picture's left, top, width and height.
 * @property {number} pitch The usual distance from a cell to the next.
 * @property {number} doorway The width of the narrowest corridor.
 * @property {boolean} square Whether the four arrow keys are all that it needs.
 * @property {(cell: number) => Point} center
 * @property {(a: number, b: number) => Point | undefined} door Where a passage leaves, if not straight ahead.
 * @property {(a: number, b: number) => boolean} isTunnel
 * @property {boolean} [leaps] Whether moves jump over the cells between.
 * @property {Map<number, string>} [letters] What is collected in a cell.
 * @property {number[][]} [markers] The left, top, right and bottom of each arrow, word or picture at a gate.
 */

/**
 * @param {Point} a
 * @param {Point} b
 */
function distance(a, b) {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/**
 * @param {Point} a
 * @param {Point} b
 * @param {number} share
 * @returns {Point}
 */
function between(a, b, share) {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

/**
 * A board from what mazebook/site/board.py wrote.
 * @param {Omit<Board, "links" | "center" | "door" | "isTunnel" | "letters"> & {letters: [number, string][]} &
 *   Record<"centers" | "passages" | "oneWay" | "doors" | "tunnels", number[]>} data
 * @returns {Board}
 */
function boardFromData({ centers, passages, oneWay, doors, tunnels, letters, ...rest }) {
  const count = centers.length / 2;
  /** @type {(a: number, b: number) => number} */
  const key = (a, b) => Math.min(a, b) * count + Math.max(a, b);
  /** @type {Map<number, Point>} */
  const doorAt = new Map();
  for (let at = 0; at < doors.length; at += 2) {
    doorAt.set(key(passages[at], passages[at + 1]), [doors[at], doors[at + 1]]);
  }
  const under = new Set();
  for (let at = 0; at < tunnels.length; at += 2) under.add(key(tunnels[at], tunnels[at + 1]));
  return {
    ...rest,
    links: linksOf(count, passages, oneWay),
    letters: new Map(letters),
    center: (cell) => [centers[2 * cell], centers[2 * cell + 1]],
    door: (a, b) => doorAt.get(key(a, b)),
    isTunnel: (a, b) => under.has(key(a, b)),
  };
}

/**
 * SVG path data for a route. It bends inside each cell, from door to door, and breaks under a bridge.
 * @param {Board} board
 * @param {number[]} cells
 */
function routePath(board, cells) {
  /** @param {Point} point */
  const text = ([x, y]) => `${+x.toFixed(2)} ${+y.toFixed(2)}`;
  let path = `M${text(board.center(cells[0]))}`;
  for (let index = 1; index < cells.length; index++) {
    const [a, b] = [cells[index - 1], cells[index]];
    const [from, to] = [board.center(a), board.center(b)];
    path += board.isTunnel(a, b)
      ? `Q${text(from)} ${text(between(from, to, 0.2))}M${text(between(from, to, 0.8))}`
      : `Q${text(from)} ${text(board.door(a, b) ?? between(from, to, 0.5))}`;
  }
  return `${path}L${text(board.center(cells[cells.length - 1]))}`;
}
