// SVG path data for the ways and places of a board.
"use strict";

/** In doorways: where a line runs both ways, each keeps this far to its right. */
const LANE = 0.19;

/** @param {Point} point */
function pointText([x, y]) {
  return `${+x.toFixed(2)} ${+y.toFixed(2)}`;
}

/**
 * @param {Point[]} places
 * @param {number} radius
 */
function ringsPath(places, radius) {
  const half = `a${radius} ${radius} 0 0 0`;
  return places
    .map(([x, y]) => `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0`)
    .join("");
}

/**
 * @param {number[]} corners Laid end to end.
 * @param {Point} origin
 */
function polygonPath(corners, origin = [0, 0]) {
  return `M${corners.map((at, index) => at + origin[index % 2]).join(" ")}z`;
}

/**
 * The cells as whole tiles, on a board that is shaded.
 * @param {Board} board
 * @param {number[]} cells
 */
function tilesPath({ tile, center }, cells) {
  return tile ? cells.map((cell) => polygonPath(tile, center(cell))).join("") : "";
}

/**
 * For each step of a route that is also walked the other way, how far it keeps aside.
 * @param {Board} board
 * @param {number[]} cells
 * @returns {Point[]}
 */
function lanesOf({ finds, center, doorway }, cells) {
  if (!finds) return [];
  const steps = cells.slice(1).map((cell, index) => [center(cells[index]), center(cell)]);
  const walked = new Set(steps.map(String));
  return steps.map(([from, to]) => {
    const share = walked.has(String([to, from])) ? (LANE * doorway) / distance(from, to) : 0;
    return [(from[1] - to[1]) * share, (to[0] - from[0]) * share];
  });
}

/**
 * From a cell's centre to the point that the line bends round, between two lanes.
 * @param {Point} before
 * @param {Point} after
 * @returns {Point}
 */
function cornerOf(before, after) {
  const widths = Math.hypot(...before) * Math.hypot(...after);
  const cosine = widths && (before[0] * after[0] + before[1] * after[1]) / widths;
  // A line that turns right round swings out to the middle of the cell.
  if (cosine < -0.99) return [(before[1] * 0.55) / LANE, (-before[0] * 0.55) / LANE];
  const share = 1 / Math.max(1 + cosine, 1);
  return [(before[0] + after[0]) * share, (before[1] + after[1]) * share];
}

/**
 * A route. It bends inside each cell, from door to door, breaks under a bridge, and stops short of a ladder's sign.
 * @param {Board} board
 * @param {number[]} cells
 */
function routePath(board, cells) {
  const lanes = lanesOf(board, cells);
  /** @type {(point: Point, aside?: Point) => string} */
  const text = ([x, y], aside = [0, 0]) => pointText([x + aside[0], y + aside[1]]);
  let path = `M${text(board.center(cells[0]))}`;
  for (let index = 1; index < cells.length; index++) {
    const [a, b, lane] = [cells[index - 1], cells[index], lanes[index - 1]];
    const [from, to] = [board.center(a), board.center(b)];
    const bend = `Q${text(from, lane && cornerOf(lanes[index - 2] ?? [0, 0], lane))}`;
    const door = text(board.door(a, b) ?? between(from, to, 0.5), lane);
    const ladderTo = board.climbs?.get(a)?.to;
    if (ladderTo === b) continue;
    if (board.isTunnel(a, b))
      path += `${bend} ${text(between(from, to, 0.2))}M${text(between(from, to, 0.8))}`;
    else path += index > 1 && ladderTo === cells[index - 2] ? `M${door}` : `${bend} ${door}`;
  }
  const last = cells[cells.length - 1];
  return board.climbs?.has(last) ? path : `${path}L${text(board.center(last))}`;
}
