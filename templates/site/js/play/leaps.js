// Boards whose moves jump over the cells between: choosing a landing, and drawing it clear of the print.
"use strict";

/** In cells: a ring of this radius goes round whatever is printed in a square. */
const RING_RADIUS = 0.4;

/**
 * @param {Board} board
 * @param {number[]} cells
 * @param {Point | undefined} place
 */
function oneAt(board, cells, place) {
  return place && cells.find((cell) => distance(board.center(cell), place) === 0);
}

/**
 * Take the jump that lands on the point, or refuse it. Only a tap goes back to a square of the trail.
 * @param {Game} game
 * @param {Point} point
 * @param {boolean} isTap
 */
function leapTo(game, point, isTap) {
  const { board, trail } = game;
  const place = placeUnder(board, point);
  if (!place || distance(place, board.center(trail.cell)) === 0) return;
  const behind = isTap ? trailCells(trail).reverse() : [];
  const cell = oneAt(board, [...around(board.links, trail.cell), ...behind], place);
  if (cell === undefined) game.refuse(place);
  else game.move([cell]);
}

/**
 * Path data for a square round each place.
 * @param {Point[]} places
 * @param {number} side
 */
function squaresPath(places, side) {
  return places.map(([x, y]) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}z`).join("");
}

/**
 * Path data for jumps, each an arc from ring to ring. It bows out to its left as far as the line between two
 * rows, so it misses what is printed in the squares that it passes, and a jump back takes the other side.
 * @param {Board} board
 * @param {number[]} cells
 */
function arcsPath({ center, pitch }, cells) {
  const radius = pitch * RING_RADIUS;
  const arcs = cells.slice(1).map((cell, index) => {
    const [from, to] = [center(cells[index]), center(cell)];
    const length = distance(from, to);
    const [x, y] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    /** @type {(along: number, aside: number) => string} */
    const at = (along, aside) => `${from[0] + x * along + y * aside} ${from[1] + y * along - x * aside}`;
    const [foot, bow] = [radius * Math.SQRT1_2, pitch * Math.min(0.56, 0.36 + (0.08 * length) / pitch)];
    const reach = foot + (length - 2 * foot) / 4;
    return `M${at(foot, foot)}C${at(reach, bow)} ${at(length - reach, bow)} ${at(length - foot, foot)}`;
  });
  return arcs.join("") + ringsPath(cells.map(center), radius);
}

/**
 * Tint the squares that can be reached from `cell`. They, or the starts to choose among, are cut out of the dark.
 * @param {Board} board
 * @param {number} cell
 */
function drawLandings(board, cell) {
  const places = board.leaps && cell !== board.finish ? around(board.links, cell).map(board.center) : [];
  const landings = squaresPath(places, board.pitch * 0.88);
  setPath("#landings", landings);
  setPath("#unlit", squaresPath([[0, 0]], cloakSide(board)) + landings + startsInSight(board, cell));
}

/**
 * Outline one square, or none.
 * @param {"#aim" | "#refused"} selector
 * @param {Board} board
 * @param {Point | undefined} place
 */
function outlineSquare(selector, board, place) {
  setPath(selector, squaresPath(place ? [place] : [], board.pitch * 0.88));
}

/**
 * While the player's ring is dragged, show the landing that letting go would take.
 * @param {Game} game
 * @param {Point} point
 */
function aimAt({ board, trail }, point) {
  const place = placeUnder(board, point);
  const isLanding = oneAt(board, around(board.links, trail.cell), place) !== undefined;
  outlineSquare("#aim", board, isLanding ? place : undefined);
}
