// Pages for the printer. They are in the document all along, and only print shows them.
"use strict";

/** Keys go six to a page while that leaves their cells large enough to follow. */
const LARGEST_SMALL_KEY = 40;

/**
 * @param {string} template
 * @param {string} heading
 */
function blankSheet(template, heading) {
  const sheet = /** @type {DocumentFragment} */ (
    element(template, HTMLTemplateElement).content.cloneNode(true)
  );
  setText("h2", heading, sheet);
  return element("section", HTMLElement, sheet);
}

/**
 * @param {Puzzle} puzzle
 * @param {string} heading
 * @param {boolean} withAnswer
 */
function puzzleSheet(puzzle, heading, withAnswer) {
  const sheet = blankSheet("#puzzle-sheet", heading);
  const { columns, rows, generator, difficulty, effort, seed } = puzzle.recipe;
  element("figure", HTMLElement, sheet).append(puzzleSvg(puzzle, withAnswer));
  // Enough to make the sheet again; a class set's sheets print no level.
  const level = effort ? `effort ${effort}` : difficulty;
  setText("footer", `${columns}x${rows} · ${generator} · ${level} · seed ${seed}`, sheet);
  return sheet;
}

/** @param {Puzzle[]} puzzles */
function keySheets(puzzles) {
  const { columns, rows } = puzzles[0].recipe;
  const perPage = Math.max(columns, rows) <= LARGEST_SMALL_KEY ? 6 : 1;
  /** @type {HTMLElement[]} */
  const sheets = [];
  puzzles.forEach((puzzle, index) => {
    if (index % perPage === 0) sheets.push(blankSheet("#key-sheet", "Answer key"));
    const keys = element(".keys", HTMLElement, sheets[sheets.length - 1]);
    const [figure, caption] = [document.createElement("figure"), document.createElement("figcaption")];
    caption.textContent = `Sheet ${index + 1}`;
    figure.append(caption, puzzleSvg(puzzle, true));
    keys.dataset.perPage = String(perPage);
    keys.append(figure);
  });
  return sheets;
}

/** @param {Puzzle[]} puzzles */
function classSetSheets(puzzles) {
  return [
    ...puzzles.map((puzzle, index) => puzzleSheet(puzzle, `Sheet ${index + 1}`, false)),
    ...keySheets(puzzles),
  ];
}
