// Boards whose cells must be read. Each step is asked for by itself, and nothing is drawn across the text.
"use strict";

/** In cells. A drag takes a step only when it is this near to its end, so that it may cut a corner. */
const ON_PANEL = 0.55;
/** In cells: a tap this near to a panel or a signpost is on it. */
const BESIDE = 0.1;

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
 * The middle and the side of a key's label. It stands in the panel where the signpost begins, and hides no answer.
 * @param {Board} board
 * @param {number} cell
 * @param {number} to
 * @returns {[Point, number]}
 */
function labelAtSignpost({ panel: [width, height] = [], center }, cell, to) {
  const [[x, y], [toX, toY], side] = [center(cell), center(to), Math.min(width, height) * 0.26];
  const [across, down] = [Math.sign(toX - x), Math.sign(toY - y)];
  return [[x + across * (width / 2 - side * 0.2), y + down * (height / 2 - side * 0.3)], side];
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
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 */
function gapToPanel({ panel: [width, height] = [], center }, cell, point) {
  const [x, y] = center(cell);
  return gapToBox(point, [x - width / 2, y - height / 2, x + width / 2, y + height / 2]);
}

/**
 * The signpost that the point is on or beside, unless it is nearer to a panel. It may be any cell's.
 * @param {Board} board
 * @param {Point} point
 */
function signpostAt(board, point) {
  const all = [...(board.signposts ?? [])].flatMap(([from, steps]) =>
    [...steps].map(([to, outline]) => {
      const [xs, ys] = [0, 1].map((axis) => outline.filter((_, index) => index % 2 === axis));
      const gap = gapToBox(point, [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
      return { from, to, gap };
    }),
  );
  const [nearest] = all.sort((a, b) => a.gap - b.gap);
  const isOn =
    nearest?.gap < board.pitch * BESIDE &&
    [nearest.from, nearest.to].every((cell) => nearest.gap <= gapToPanel(board, cell, point));
  return isOn ? nearest : undefined;
}

/**
 * Only the player's own signposts are steps. The one that led here says nothing, since a second tap lands on it.
 * @param {Game} game
 * @param {{from: number, to: number}} signpost
 */
function tapOnSignpost(game, { from, to }) {
  const { cell, before } = game.trail;
  if (from === cell) game.step(to);
  else if (from !== before?.cell || to !== cell) {
    drawRefusal(game.board, from, to);
    showNote("otherArrow");
  }
}

/**
 * A signpost or a neighbour asks for that step, and a square of the trail goes back to it.
 * @param {Game} game
 * @param {Point} point
 */
function tapOnPanels(game, point) {
  const { board, trail } = game;
  const [signpost, place] = [signpostAt(board, point), placeUnder(board, point)];
  if (signpost) return tapOnSignpost(game, signpost);
  const behind = oneAt(board, trailCells(trail), place);
  const cell = behind ?? oneAt(board, waysOn(board, trail.cell, undefined), place);
  if (cell === undefined) {
    if (place) showNote("noStep");
  } else if (cell !== trail.cell && gapToPanel(board, cell, point) < board.pitch * BESIDE) {
    if (cell === behind) game.move([cell]);
    else game.step(cell);
  }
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
  // Between two panels the finger may be on a signpost that points the other way.
  if (next === undefined || (board.signposts?.size && gapToPanel(board, next, point) > 0)) return false;
  // A finger that only brushes a wrong square has not chosen it.
  const isBrushed = barredFrom(board, trail.cell).includes(next) && gapTo(board, next, point) > WELL_ON_CELL;
  return !isBrushed && game.step(next, continued);
}
