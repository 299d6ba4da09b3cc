// The arrows, words and pictures that the maze's own picture has at its gates.
"use strict";

/**
 * @param {Point} point
 * @param {number[]} box Left, top, right and bottom.
 */
function gapToBox([x, y], [left, top, right, bottom]) {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/**
 * Those that are nearer to this gate than to any other; none if the cell is no gate.
 * @param {Board} board
 * @param {number} cell
 */
function markersOf({ markers = [], center, start, starts, finish }, cell) {
  const gates = [finish, ...(starts?.keys() ?? [start])];
  return markers.filter(
    (box) => gates.reduce((a, b) => (gapToBox(center(b), box) < gapToBox(center(a), box) ? b : a)) === cell,
  );
}

/**
 * The radius of a ring that clears whatever is printed in a cell; undefined if nothing is.
 * @param {Board} board
 * @param {number} cell
 */
function ringRound({ leaps, letters, climbs, markers, roads, center, pitch, doorway }, cell) {
  if (leaps) return pitch * RING_RADIUS;
  const box = markers?.find((each) => gapToBox(center(cell), each) === 0);
  if (box && !roads) return Math.hypot(box[2] - box[0], box[3] - box[1]) / 2 + doorway * 0.05;
  if (climbs?.has(cell)) return pitch * 0.52;
  return letters?.has(cell) ? doorway * 0.48 : undefined;
}
