// Which key takes which passage, on any grid.
"use strict";

/** Clockwise from the right, an eighth of a turn apart. The first name of each is the one that is shown. */
const COMPASS = [
  ["→", "arrowright", "d", "numpad6"],
  ["C", "c", "numpad3"],
  ["↓", "arrowdown", "s", "x", "numpad2"],
  ["Z", "z", "numpad1"],
  ["←", "arrowleft", "a", "numpad4"],
  ["Q", "q", "numpad7"],
  ["↑", "arrowup", "w", "numpad8"],
  ["E", "e", "numpad9"],
];
const ARROWS = [0, 2, 4, 6];
const EIGHTH = Math.PI / 4;
/** A key may take a passage this far from its own direction. */
const WIDEST_TURN = 1.55 * EIGHTH;
/** Arrows are easier to find than letters, so a passage gets an arrow unless a letter fits much better. */
const LETTER_HANDICAP = 0.6 * EIGHTH;

/**
 * A letter key that types no Latin letter, as on a Cyrillic or Greek layout, goes by the one printed on it.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const printed = /^[a-z+=-]$/i.test(key) ? undefined : code.match(/^Key([A-Z])$/)?.[1];
  return (printed ?? key).toLowerCase();
}

/** @param {KeyboardEvent} event */
function headingOf(event) {
  const name = event.code.startsWith("Numpad") ? event.code.toLowerCase() : keyName(event);
  return COMPASS.findIndex((names) => names.includes(name));
}

/**
 * The angle between a heading and the step from `cell` to `other`.
 * @param {Board} board
 * @param {number} cell
 * @param {number} other
 * @param {number} heading
 */
function turnTo(board, cell, other, heading) {
  const [x, y] = board.center(cell);
  const [towardX, towardY] = board.roads ? aheadOnRoad(board, cell, other) : board.center(other);
  return Math.acos(Math.cos(Math.atan2(towardY - y, towardX - x) - heading * EIGHTH));
}

/**
 * An arrow key for each of up to four ways, such that together they point most nearly along them.
 * @param {Board} board
 * @param {number} cell
 * @param {number[]} ways
 */
function arrowsFor(board, cell, ways) {
  let choices = [/** @type {number[]} */ ([])];
  for (let count = 0; count < ways.length; count++)
    choices = choices.flatMap((taken) =>
      ARROWS.filter((heading) => !taken.includes(heading)).map((heading) => [...taken, heading]),
    );
  const turns = ways.map((other) => COMPASS.map((_, heading) => turnTo(board, cell, other, heading)));
  /** @param {number[]} headings */
  const cost = (headings) => headings.reduce((sum, heading, index) => sum + turns[index][heading] ** 2, 0);
  const [best] = choices.sort((a, b) => cost(a) - cost(b));
  return new Map(best.map((heading, index) => [heading, ways[index]]));
}

/**
 * A heading of its own for every passage of the cell, barred or not, so that none is out of the keyboard's reach.
 * @param {Board} board
 * @param {number} cell
 */
function ownHeadings(board, cell) {
  const ways = [...onFoot(board, cell), ...barredFrom(board, cell)];
  if (board.roads && ways.length <= ARROWS.length) return arrowsFor(board, cell, ways);
  // Between squares only a room's doors lie aslant, and each is still on one side of it.
  const handicap = board.square ? EIGHTH : LETTER_HANDICAP;
  const offers = ways.flatMap((other) =>
    COMPASS.map((_, heading) => {
      const cost = turnTo(board, cell, other, heading) + (heading % 2) * handicap;
      return { other, heading, cost };
    }),
  );
  /** @type {Map<number, number>} */
  const exits = new Map();
  for (const { other, heading } of offers.sort((a, b) => a.cost - b.cost)) {
    if (!exits.has(heading) && ![...exits.values()].includes(other)) exits.set(heading, other);
  }
  return exits;
}

/**
 * The cell that a key leads to. A key that no passage owns takes the nearest one, onward rather than back.
 * @param {Board} board
 * @param {Trail} trail
 * @param {number} heading
 */
function exitToward(board, { cell, before }, heading) {
  const own = ownHeadings(board, cell).get(heading);
  if (own !== undefined || board.square) return own;
  /** @param {number} other */
  const cost = (other) => turnTo(board, cell, other, heading) + (other === before?.cell ? 0.1 : 0);
  return [...onFoot(board, cell), ...barredFrom(board, cell)]
    .filter((other) => turnTo(board, cell, other, heading) < WIDEST_TURN)
    .sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Whether a key press is meant for the maze, and not for a field, a shortcut or scrolling further down.
 * @param {KeyboardEvent} event
 * @param {HTMLElement} stage
 */
function isForMaze(event, stage) {
  const { top, bottom } = stage.getBoundingClientRect();
  const inField =
    event.target instanceof Element && event.target.matches("select, input:not([type=checkbox]), pre");
  const inSight = event.target === stage || (bottom > innerHeight / 4 && top < innerHeight * 0.75);
  return inSight && !inField && !event.altKey && !event.ctrlKey && !event.metaKey;
}
