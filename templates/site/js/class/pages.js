// The pages of a class's set: a sheet for each pupil, and then the marking pages.
"use strict";

/**
 * @typedef {Pupil & {puzzle: Puzzle, wallPt: number}} Handout
 * @typedef {{handouts: Handout[], title: string, seed: string, ages: string[], pictures: string[],
 *   inColor: boolean}} SheetSet
 */

/** Mazes up to this wide are marked twelve to a page, and wider ones nine. */
const WIDEST_OF_TWELVE = 13;

/** @param {Handout[]} handouts */
function answersPerPage(handouts) {
  return handouts.every(({ puzzle }) => puzzle.recipe.columns <= WIDEST_OF_TWELVE) ? 12 : 9;
}

/** @param {SheetSet} set */
function pageCountOf({ handouts }) {
  return handouts.length + Math.ceil(handouts.length / answersPerPage(handouts));
}

/**
 * The style sheet makes a long text smaller.
 * @param {HTMLElement} target
 * @param {string} text
 */
function fitText(target, text) {
  target.textContent = text;
  target.style.setProperty("--letters", String(Math.max(1, text.length)));
  return target;
}

/**
 * Every page names its set, so that two classes' keys cannot be mixed up.
 * @param {string} template
 * @param {SheetSet} set
 * @param {string[]} remarks
 */
function pageFrom(template, { title, seed, inColor }, ...remarks) {
  const page = copyOf(template);
  page.classList.toggle("black", !inColor);
  fitText(element(".title", HTMLElement, page), title);
  setText(".set", [say("set.name", { name: seed }), ...remarks].join(" · "), page);
  return page;
}

/**
 * It shows no age or level, so that sheets for different groups look alike.
 * @param {SheetSet} set
 * @param {number} index
 */
function pupilPage(set, index) {
  const { name, given, id, puzzle, wallPt } = set.handouts[index];
  const page = pageFrom("#pupil-sheet", set);
  const [who, what] = set.pictures.map((picture) => say(`picture.${picture}.in_task`));
  // In an element of its own, a name in Arabic or Hebrew does not turn the comma round.
  const [before, after] = say(name ? "class.own_task" : "class.task", { who, what }).split("{name}");
  element(".task", HTMLElement, page).append(
    before,
    ...(after === undefined ? [] : [withText("bdi", given), after]),
  );
  fitText(element(".name", HTMLElement, page), name);
  // A sheet goes home, so it has an id only where the name does not say whose it is.
  if (set.handouts.some((other, at) => at !== index && other.name === name)) setText(".id", id, page);
  element(".puzzle", HTMLElement, page).append(pupilDrawing(puzzle, wallPt, set.pictures));
  return page;
}

/**
 * @param {SheetSet} set
 * @param {number} index Among the marking pages.
 */
function markingPage(set, index) {
  const page = pageFrom("#marking-sheet", set, ...set.ages);
  const perPage = answersPerPage(set.handouts);
  const answers = element(".answers", HTMLElement, page);
  answers.style.setProperty("--across", String(perPage / 3));
  for (const { name, id, level, puzzle } of set.handouts.slice(index * perPage, (index + 1) * perPage)) {
    const [figure, caption] = [document.createElement("figure"), document.createElement("figcaption")];
    const details = withText("small", [id, level].filter(Boolean).join(" · "));
    caption.append(fitText(document.createElement("bdi"), name), " ", details);
    figure.append(caption, answerDrawing(puzzle));
    answers.append(figure);
  }
  return page;
}

/**
 * @param {SheetSet} set
 * @param {number} index Among all its pages.
 */
function pageOfSet(set, index) {
  return index < set.handouts.length ? pupilPage(set, index) : markingPage(set, index - set.handouts.length);
}
