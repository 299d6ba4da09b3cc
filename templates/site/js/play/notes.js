// What the page says beside the maze: a word to the player, and the letters that they have collected.
"use strict";

const NOTES = {
  stuck: "No move is left from here, and that’s all right. Undo, or tap your trail to go back.",
  noWayOn: "The finish is out of reach from here. Tap the far end of the hint to go back.",
  refused: "You can’t jump there. Check the rule above, then pick a tinted square.",
  restarted: "Back at the start. Undo brings back your last run.",
  resumed: "Here is where you left off. The clock goes on with your next move.",
  wrongStart: "This start does not lead to the finish. Try another.",
  up: "A ladder! Tap it, or press L, to climb up.",
  down: "A ladder! Tap it, or press L, to climb down.",
  noLadder: "There is no ladder here. Walk to one first.",
  noStep: "No single step leads there. Go on from the square with the frame.",
  offRoad: "Oops, that’s off the road. Go back to your dot and carry on.",
};

/**
 * It takes the place of the prompt. The style sheet points out the rule while a move stands refused.
 * @param {keyof NOTES | "news" | ""} name
 * @param {string} text If the puzzle has its own words for it.
 */
function showNote(name, text = name && name !== "news" ? NOTES[name] : "") {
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
 * Fill the boxes with what lies on the trail, decoys too: they are how a wrong turn shows.
 * @param {Board} board
 * @param {Trail} trail
 */
function showLetters({ letters }, trail) {
  const boxes = document.querySelectorAll("#collected li");
  if (!boxes.length) return;
  const passed = trailCells(trail).flatMap((cell) => letters?.get(cell) ?? []);
  boxes.forEach((box, index) => (box.textContent = passed[index] ?? ""));
  setText("#surplus", passed.length > boxes.length ? `+${passed.length - boxes.length}` : "");
}
