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
 * @property {number} doorway The width of a usual corridor.
 * @property {boolean} square Whether the four arrow keys are all that it needs.
 * @property {(cell: number) => Point} center
 * @property {(a: number, b: number) => Point | undefined} door Where a passage leaves, if not straight ahead.
 * @property {(a: number, b: number) => boolean} isTunnel
 * @property {boolean} [leaps] Whether moves jump over the cells between.
 * @property {Map<number, string>} [letters] What is collected in a cell.
 * @property {number} [letterSize] The size of their type.
 * @property {string[]} [spelling] What the right route collects, on a site that has answers.
 * @property {string} [seal] A digest of the right route's letters, or else of its cells, if a wrong one can finish.
 * @property {number[][]} [markers] The left, top, right and bottom of each arrow, word or picture at a gate.
 * @property {Map<number, string>} [starts] Those to choose among, with their names. `start` leads to each.
 * @property {Map<number, Map<number, string>>} [barred] From a cell, the steps that only look open, and why.
 * @property {{cells: number[], name: string, box: number[]}[]} [finds] What is picked up and then held.
 * @property {boolean} [gathers] Whether the finish needs every find, and the trail may not meet itself.
 * @property {Map<number, {to: number, up: boolean}>} [climbs] The move from each end of a ladder.
 * @property {Map<number, number>} [rooms] How much farther than others a large cell reaches.
 * @property {number[]} [tile] The corners of a cell about its centre, where the trail fills its cells.
 * @property {number[]} [panel] The width, height and type size of each cell's text, where it decides the way.
 * @property {Map<number, Map<number, number[]>>} [signposts] From a cell, the outline printed for each step.
 * @property {boolean} [road] Whether there is one way and no wall. Its cells are numbered along it.
 * @property {Roads} [roads] The curves between its cells, if it is a maze of roads.
 * @property {number[][]} [hidden] The centre and the radius of each thing to spot.
 */

/**
 * @typedef {object} Roads Each is a quadratic B-spline, as in mazebook/maze/worlds/curves.py.
 * @property {number[]} nodes Their points, laid end to end.
 * @property {number[]} places The node of each cell.
 * @property {[number, number[]][]} gates For the node of each gate, the nodes from the road's very end to it.
 * @property {[number, number, number, number[]][]} tunnels Two nodes, the one between them, and the two mouths.
 */

/**
 * @typedef {object} Listed The board's maps, as JSON has them.
 * @property {[number, string][]} letters
 * @property {[number, string][]} [starts]
 * @property {[number, number][]} [rooms]
 * @property {[number, number][]} [climbs]
 * @property {[number, number, string][]} [barred]
 * @property {[number, number, number[]][]} [signposts]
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
 * A board from what mazebook/output/site/board.py wrote.
 * @param {Omit<Board, "links" | "center" | "door" | "isTunnel" | keyof Listed> & Listed &
 *   Record<"centers" | "passages" | "oneWay" | "doors" | "tunnels", number[]>} data
 * @returns {Board}
 */
function boardFromData(data) {
  const { centers, passages, oneWay, doors, tunnels, letters, starts, rooms, ...others } = data;
  const { barred, signposts, climbs = [], ...rest } = others;
  const count = centers.length / 2;
  /** @type {(a: number, b: number) => number} */
  const key = (a, b) => Math.min(a, b) * count + Math.max(a, b);
  /** @type {Map<number, Point>} */
  const doorAt = new Map();
  const moves = passages.concat(oneWay);
  for (let at = 0; at < doors.length; at += 2) {
    doorAt.set(key(moves[at], moves[at + 1]), [doors[at], doors[at + 1]]);
  }
  const under = new Set();
  for (let at = 0; at < tunnels.length; at += 2) under.add(key(tunnels[at], tunnels[at + 1]));
  const ladders = new Map();
  for (const [foot, top] of climbs)
    ladders.set(foot, { to: top, up: true }).set(top, { to: foot, up: false });
  return {
    ...rest,
    links: linksOf(count, passages, oneWay),
    letters: new Map(letters),
    starts: starts && new Map(starts),
    rooms: new Map(rooms),
    barred: byStep(barred),
    signposts: byStep(signposts),
    climbs: ladders,
    center: (cell) => [centers[2 * cell], centers[2 * cell + 1]],
    door: (a, b) => doorAt.get(key(a, b)),
    isTunnel: (a, b) => under.has(key(a, b)),
  };
}

/**
 * @template T
 * @param {[number, number, T][]} steps
 * @returns {Map<number, Map<number, T>>}
 */
function byStep(steps = []) {
  const found = new Map();
  for (const [cell, to, value] of steps) found.set(cell, (found.get(cell) ?? new Map()).set(to, value));
  return found;
}

/**
 * Whether this is the state before a start is chosen, which is nowhere on the maze.
 * @param {Board} board
 * @param {number} cell
 */
function isOutside({ starts, start }, cell) {
  return starts !== undefined && cell === start;
}

/**
 * How far a point is from a cell, in pitches. A room is as near as its nearest part.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function gapTo(board, cell, point) {
  if (isOutside(board, cell)) return Infinity;
  return Math.max(0, distance(board.center(cell), point) - (board.rooms?.get(cell) ?? 0)) / board.pitch;
}
