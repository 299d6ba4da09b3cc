// What the page says beside the maze: a word to the player, and the letters that they have collected.
"use strict";

const NOTES = {
  stuck: "No move is left from here, and that’s all right. Undo, or tap your trail to go back.",
  noWayOn: "The finish is out of reach from here. Tap the far end of the hint to go back.",
  refused: "You can’t jump there. Check the rule above, then pick a tinted square.",
  restarted: "Back at the start. Undo brings back your last run.",
  resumed: "Here is where you left off. The clock goes on with your next move.",
};

/**
 * It takes the place of the prompt. The style sheet points out the rule while a move stands refused.
 * @param {keyof NOTES | ""} name
 */
function showNote(name) {
  const note = document.querySelector("#note");
  const text = name && NOTES[name];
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
