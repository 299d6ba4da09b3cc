// Boards whose cells must be read. Each step is asked for by itself, and nothing is drawn across the text.
"use strict";

/** In cells. A drag takes a step only when it is this near to its end, so that it may cut a corner. */
const ON_PANEL = 0.55;

/**
 * @param {Board} board
 * @param {number} cell
 */
function panelPath({ panel: [width, height] = [], center }, cell) {
  const [[x, y], round] = [center(cell), Math.min(width, height) * 0.14];
  const [across, down] = [width - 2 * round, height - 2 * round];
  /** @type {(right: number, below: number) => string} */
  const corner = (right, below) => `a${round} ${round} 0 0 1 ${right * round} ${below * round}`;
  const half = `h${across}${corner(1, 1)}v${down}${corner(-1, 1)}`;
  return `M${x - across / 2} ${y - height / 2}${half}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/**
 * What stands for a step: its signpost, or else the panel that it leads to.
 * @param {Board} board
 * @param {number} cell
 * @param {number} to
 */
function stepPath(board, cell, to) {
  const outline = board.signposts?.get(cell)?.get(to);
  return outline ? polygonPath(outline) : panelPath(board, to);
}

/**
 * The panels of a route, and the signposts between them.
 * @param {Board} board
 * @param {number[]} cells
 */
function passedPath(board, cells) {
  const outlines = cells.flatMap((cell, index) => {
    const outline = board.signposts?.get(cell)?.get(cells[index + 1]);
    return outline ? [polygonPath(outline)] : [];
  });
  return [...cells.map((cell) => panelPath(board, cell)), ...outlines].join("");
}

/**
 * A short line across the gap between each two panels, where no signpost joins them.
 * @param {Board} board
 * @param {number[]} cells
 */
function linksPath({ signposts, center }, cells) {
  const links = cells.slice(1).map((cell, index) => {
    const [from, to] = [0.41, 0.59].map((share) => between(center(cells[index]), center(cell), share));
    return signposts?.get(cells[index])?.has(cell) ? "" : `M${pointText(from)}L${pointText(to)}`;
  });
  return links.join("");
}

/**
 * The step whose signpost the point is on, or nearly.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function signpostAt({ signposts, pitch }, cell, point) {
  for (const [to, outline] of signposts?.get(cell) ?? []) {
    const [xs, ys] = [0, 1].map((axis) => outline.filter((_, index) => index % 2 === axis));
    const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    if (gapToBox(point, box) < pitch * 0.06) return to;
  }
  return undefined;
}

/**
 * A signpost or a neighbour asks for that step, and a square of the trail goes back to it.
 * @param {Game} game
 * @param {Point} point
 */
function tapOnPanels(game, point) {
  const { board, trail } = game;
  const [signed, place] = [signpostAt(board, trail.cell, point), placeUnder(board, point)];
  const behind = oneAt(board, trailCells(trail), place);
  const next = oneAt(board, waysOn(board, trail.cell, undefined), place);
  if (signed !== undefined) game.step(signed);
  else if (behind !== undefined) game.move(behind === trail.cell ? [] : [behind]);
  else if (next !== undefined) game.step(next);
  else if (place) showNote("noStep");
}

/**
 * @param {Game} game
 * @param {Point} point
 * @param {boolean} continued
 */
function dragOverPanels(game, point, continued) {
  const { board, trail } = game;
  const reach = Math.min(ON_PANEL, gapTo(board, trail.cell, point));
  const next = waysOn(board, trail.cell, undefined).find((other) => gapTo(board, other, point) < reach);
  if (next === undefined) return false;
  // A finger that only brushes a wrong square has not chosen it.
  const isBrushed = barredFrom(board, trail.cell).includes(next) && gapTo(board, next, point) > WELL_ON_CELL;
  return !isBrushed && game.step(next, continued);
}
