// The picture files that a visitor takes away.
"use strict";

const PNG_LEAST_SIDE_PX = 2000;
const PNG_LEAST_CELL_PX = 8;

/**
 * @param {Blob} content
 * @param {Recipe} recipe
 * @param {string} ending
 */
function saveFile(content, { columns, rows, generator, seed }, ending) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = `maze-${columns}x${rows}-${generator}-${seed.replace(/[^\p{L}\p{N}]+/gu, "-")}${ending}`;
  link.click();
  // Some browsers read the blob only after asking where to save it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} withAnswer
 */
function saveSvg(puzzle, withAnswer) {
  const text = new XMLSerializer().serializeToString(puzzleSvg(puzzle, withAnswer));
  saveFile(new Blob([text], { type: "image/svg+xml" }), puzzle.recipe, withAnswer ? "-answer.svg" : ".svg");
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} withAnswer
 */
function savePng(puzzle, withAnswer) {
  const [left, top, width, height] = boardFromPuzzle(puzzle).box;
  const view = [left - 1, top, width + 2, height];
  const scale = Math.max(PNG_LEAST_CELL_PX, Math.ceil(PNG_LEAST_SIDE_PX / Math.max(width, height)));
  const context = sharpContext(document.createElement("canvas"), view[2] * scale, view[3] * scale);
  context.fillStyle = "#fff";
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  paintPuzzle(context, puzzle, view, "#000");
  if (withAnswer) {
    Object.assign(context, { strokeStyle: "#d6402b", lineWidth: 0.34, lineCap: "round" });
    context.stroke(new Path2D(answerPath(puzzle)));
  }
  // Not toBlob, which in Chromium waits for an idle moment that can be seconds in coming.
  const png = Uint8Array.from(atob(context.canvas.toDataURL().split(",")[1]), (byte) => byte.charCodeAt(0));
  saveFile(new Blob([png], { type: "image/png" }), puzzle.recipe, withAnswer ? "-answer.png" : ".png");
}
