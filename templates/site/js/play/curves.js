// The curves of a maze of roads, as points close together along their middles.
"use strict";

/** From a node to the door half way to the next, a curve has this many pieces. */
const PIECES = 10;

/** @typedef {{point: Point, isUnder: boolean}[]} Course */

/**
 * The nodes that a step passes, with both of its ends, and the mouths of its tunnel if it has one.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
function stepOnRoad({ roads }, from, to) {
  const { places, gates, tunnels } = /** @type {Roads} */ (roads);
  const [a, b] = [places[from], places[to]];
  const [leaving, entering] = [a, b].map((node) => gates.find(([gate]) => gate === node)?.[1] ?? [node]);
  const tunnel = tunnels.find(([one, other]) => one === Math.min(a, b) && other === Math.max(a, b));
  return {
    nodes: [...leaving, ...(tunnel ? [tunnel[2]] : []), ...[...entering].reverse()],
    mouths: tunnel?.[3],
  };
}

/**
 * @param {Point} point
 * @param {number[]} mouths
 */
function isBetweenMouths([x, y], [x1, y1, x2, y2]) {
  return (x - x1) * (x - x2) + (y - y1) * (y - y2) < 0;
}

/**
 * The course of one step. At a fork it bends from the cell before it, and toward the cell after it.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 * @param {number} [before]
 * @param {number} [after]
 * @returns {Course}
 */
function courseOfStep(board, from, to, before, after) {
  const { nodes, mouths } = stepOnRoad(board, from, to);
  const all = board.roads?.nodes ?? [];
  /** @type {(node: number) => Point} */
  const at = (node) => [all[2 * node], all[2 * node + 1]];
  const behind = before === undefined ? undefined : stepOnRoad(board, before, from).nodes.at(-2);
  const beyond = after === undefined ? undefined : stepOnRoad(board, to, after).nodes[1];
  const middles = nodes.map((node, index) => {
    const [one, other] = [nodes[index - 1] ?? behind, nodes[index + 1] ?? beyond];
    if (one === undefined || other === undefined || one === other) return board.center(index ? to : from);
    return between(at(node), between(at(one), at(other), 0.5), 0.25);
  });
  const points = [middles[0]];
  /** @type {(control: Point, end: Point) => void} */
  const bendTo = (control, end) => {
    const start = points[points.length - 1];
    for (let piece = 1; piece <= PIECES; piece++) {
      const share = piece / PIECES;
      points.push(between(between(start, control, share), between(control, end, share), share));
    }
  };
  for (let index = 1; index < nodes.length; index++) {
    const [a, b] = [at(nodes[index - 1]), at(nodes[index])];
    bendTo(between(a, b, 0.25), between(a, b, 0.5));
    bendTo(between(a, b, 0.75), middles[index]);
  }
  return points.map((point) => ({ point, isUnder: mouths !== undefined && isBetweenMouths(point, mouths) }));
}

/**
 * The course of a route. Where it is also walked the other way, it keeps to its right.
 * @param {Board} board
 * @param {number[]} cells
 * @returns {Course}
 */
function courseAlong(board, cells) {
  const isAside = lanesOf(board, cells).map((lane) => Math.hypot(...lane) > 0);
  const steps = cells.slice(1).map((cell, index) => {
    const course = courseOfStep(board, cells[index], cell, cells[index - 1], cells[index + 2]);
    if (!isAside[index]) return course.slice(1);
    return course.slice(1).map(({ point: [x, y], isUnder }, piece) => {
      const [fromX, fromY] = course[piece].point;
      // It eases into its lane, and out of it.
      const toEnds = [
        isAside[index - 1] ? PIECES : piece,
        isAside[index + 1] ? PIECES : course.length - piece - 2,
      ];
      const aside = (Math.min(PIECES, ...toEnds) / PIECES) * LANE * board.doorway;
      const share = aside / (distance([x, y], [fromX, fromY]) || 1);
      return { point: /** @type {Point} */ ([x + (fromY - y) * share, y + (x - fromX) * share]), isUnder };
    });
  });
  return [{ point: board.center(cells[0]), isUnder: false }, ...steps.flat()];
}

/**
 * Path data that breaks under a bridge.
 * @param {Course} course
 */
function coursePath(course) {
  const parts = course.map(({ point: [x, y], isUnder }, index) =>
    isUnder ? "" : `${!index || course[index - 1].isUnder ? "M" : "L"}${Math.round(x)} ${Math.round(y)}`,
  );
  return parts.join("");
}

/**
 * @param {Board} board
 * @param {number[]} cells
 */
function roadsPath(board, cells) {
  return coursePath(courseAlong(board, cells));
}

/**
 * Where a sign between two cells stands.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
function doorOnRoad(board, from, to) {
  const passed = stepOnRoad(board, from, to).nodes.indexOf(board.roads?.places[from] ?? 0);
  return courseOfStep(board, from, to)[(2 * passed + 1) * PIECES].point;
}

/**
 * The point that a road makes for as it leaves a cell. Two that leave a start part only below its hero.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 */
function aheadOnRoad(board, from, to) {
  const course = courseOfStep(board, from, to);
  const isParting = isStart(board, from) && isFork(board, from, undefined);
  return course[isParting ? course.length - 1 : 2 * PIECES].point;
}

/**
 * @param {Board} board
 * @param {number} cell
 */
function isStart(board, cell) {
  return [board.start, ...startCells(board)].some(
    (start) => board.roads?.places[start] === board.roads?.places[cell],
  );
}

/**
 * The middle and the side of the label for a step, which leaves a sign on the road in sight.
 * @param {Board} board
 * @param {number} from
 * @param {number} to
 * @returns {[Point, number]}
 */
function labelOnRoad(board, from, to) {
  const hasSign = barredFrom(board, from).includes(to) || barredFrom(board, to).includes(from);
  const place = hasSign || isStart(board, from) ? aheadOnRoad(board, from, to) : doorOnRoad(board, from, to);
  return [place, Math.max(board.doorway * 0.6, board.box[2] / 36)];
}
