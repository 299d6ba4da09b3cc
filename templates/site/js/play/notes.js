// What the page says beside the maze: a word to the player, and the letters that they have collected.
"use strict";

/**
 * It takes the place of the prompt. The style sheet points out the rule while a move stands refused.
 * @param {string} name One of the catalogue's notes, "news" for any other text, or "" for none.
 * @param {string} text If the puzzle has its own words for it.
 */
function showNote(name, text = name && name !== "news" ? say(`note.${name}`) : "") {
  const note = document.querySelector("#note");
  // A screen reader would say it again.
  if (note && note.textContent !== text) note.textContent = text;
  element("#game", HTMLElement).dataset.note = name;
}

/**
 * Make every box wide enough for the longest label.
 * @param {Board} board
 */
function sizeLetterBoxes({ letters }) {
  const longest = Math.max(1, ...[...(letters?.values() ?? [])].map((text) => text.length));
  element("#game", HTMLElement).style.setProperty("--longest-label", String(longest));
}

/**
 * The place of the first letter that the right route does not have there; -1 if none is known to be wrong.
 * @param {Board} board
 * @param {string[]} passed
 */
function firstWrong({ spelling }, passed) {
  return spelling ? passed.findIndex((letter, index) => letter !== spelling[index]) : -1;
}

/**
 * A wrong letter is named until it is rubbed out. A site without answers can only warn that there are some.
 * @param {Board} board
 * @param {Trail} trail
 */
function explainLetters(board, trail) {
  const passed = lettersOn(board, trail);
  const wrong = passed[firstWrong(board, passed)];
  if (wrong) showNote("news", say("refusal.letter", { it: wrong }));
  else showNote(passed.length && !board.spelling && trail.cell !== board.finish ? "mayBeDecoy" : "");
}

/**
 * Fill the boxes with what lies on the trail, decoys too: they are how a wrong turn shows.
 * @param {Board} board
 * @param {Trail} trail
 */
function showLetters(board, trail) {
  const boxes = document.querySelectorAll("#collected li");
  if (!boxes.length) return;
  const passed = lettersOn(board, trail);
  const wrong = firstWrong(board, passed);
  boxes.forEach((box, index) => {
    box.textContent = passed[index] ?? "";
    box.classList.toggle("wrong", wrong >= 0 && index >= wrong && index < passed.length);
  });
  setText("#surplus", passed.length > boxes.length ? `+${passed.length - boxes.length}` : "");
}
