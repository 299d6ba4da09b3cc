// Pages for the printer. They are in the document all along, and only print shows them.
"use strict";

/** Keys go six to a page while that leaves their cells large enough to follow. */
const LARGEST_SMALL_KEY = 40;
/** A maze that is this much longer one way than the other is turned, if the paper lies the other way. */
const WORTH_TURNING = 1.2;

/**
 * @param {string} template
 * @param {string} heading
 */
function blankSheet(template, heading, footer = "") {
  const sheet = /** @type {DocumentFragment} */ (
    element(template, HTMLTemplateElement).content.cloneNode(true)
  );
  setText("h2", heading, sheet);
  sheet.querySelector("footer")?.append(footer);
  return element("section", HTMLElement, sheet);
}

/**
 * A long maze is drawn both ways, because only the style sheet learns which way the paper lies.
 * @param {Puzzle} puzzle
 * @param {boolean} withAnswer
 */
function picturesForPaper(puzzle, withAnswer) {
  const [left, top, width, height] = boardFromPuzzle(puzzle).box;
  const upright = puzzleSvg(puzzle, withAnswer);
  if (Math.max(width / height, height / width) < WORTH_TURNING) return [upright];
  const turned = svgElement(
    "svg",
    { viewBox: [top, -left - width, height, width].join(" "), display: "none" },
    svgElement("g", { transform: "rotate(-90)" }, ...upright.cloneNode(true).childNodes),
  );
  const [tall, wide] = width > height ? [turned, upright] : [upright, turned];
  return [withAttributes(tall, { class: "for-portrait" }), withAttributes(wide, { class: "for-landscape" })];
}

/**
 * With a seed, enough to make the sheet again. A class set's sheets print no level.
 * @param {Recipe} recipe
 */
function settingsOf({ columns, rows, generator, difficulty, effort, fair }) {
  const level = effort ? say("set.effort", { effort: String(effort) }) : levelWord(difficulty);
  const { text: method } = element(`#generator [value="${generator}"]`, HTMLOptionElement);
  return [`${columns}x${rows}`, method, level, ...(fair ? [inSentence(say("make.fair"))] : [])].join(" · ");
}

/**
 * @param {Puzzle} puzzle
 * @param {string} heading
 * @param {boolean} withAnswer
 */
function puzzleSheet(puzzle, heading, withAnswer, footer = settingsOf(puzzle.recipe)) {
  const sheet = blankSheet(
    "#puzzle-sheet",
    heading,
    `${footer} · ${say("set.seed", { seed: puzzle.recipe.seed })}`,
  );
  element("figure", HTMLElement, sheet).append(...picturesForPaper(puzzle, withAnswer));
  return sheet;
}

/**
 * @param {Puzzle[]} puzzles
 * @param {string} heading
 * @param {string} footer
 */
function keySheets(puzzles, heading, footer) {
  const { columns, rows } = puzzles[0].recipe;
  const perPage = Math.max(columns, rows) <= LARGEST_SMALL_KEY ? 6 : 1;
  /** @type {HTMLElement[]} */
  const sheets = [];
  puzzles.forEach((puzzle, index) => {
    if (index % perPage === 0) sheets.push(blankSheet("#key-sheet", heading, footer));
    const keys = element(".keys", HTMLElement, sheets[sheets.length - 1]);
    const [figure, caption] = [document.createElement("figure"), document.createElement("figcaption")];
    caption.textContent = say("set.sheet", { number: index + 1 });
    figure.append(caption, ...picturesForPaper(puzzle, true));
    keys.dataset.perPage = String(perPage);
    keys.append(figure);
  });
  return sheets;
}

/**
 * Every page has the set's name and settings at its foot, so that two classes' keys cannot be mixed up.
 * @param {Puzzle[]} puzzles
 * @param {string} name
 */
function classSetSheets(puzzles, name) {
  const footer = `${say("set.name", { name })} · ${settingsOf(puzzles[0].recipe)}`;
  return [
    ...puzzles.map((puzzle, index) =>
      puzzleSheet(puzzle, say("set.sheet", { number: index + 1 }), false, footer),
    ),
    ...keySheets(puzzles, say("set.key", { name }), footer),
  ];
}

/** @param {HTMLElement[]} sheets */
function laySheets(sheets) {
  element("#sheets", HTMLElement).replaceChildren(...sheets);
}

/** @param {HTMLElement[]} sheets */
function printSheets(sheets) {
  laySheets(sheets);
  print();
}
