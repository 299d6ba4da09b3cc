// The control for a quiz's questions: a kind of sum, or the teacher's own.
import { choice } from "./choice-controls.js";
import { fill, icon, make } from "./dom.js";
import { onDrop } from "./files.js";
import { live } from "./live.js";
import { notify } from "./notices.js";
import { changeAfter } from "./sync.js";
import { askForTable } from "./table-dialog.js";
import { QUESTIONS } from "./table-sorts.js";
import { fileWithKeys, plainest, textOf } from "./values.js";

/** @param {Slot} slot */
function namedIn(slot) {
  const value = slot.get() ?? slot.fallback();
  return typeof value === "string" && !value.includes(".") ? {} : fileWithKeys(value);
}

/**
 * @param {Slot} slot
 * @param {File} [dropped]
 */
export function changeQuestions(slot, dropped) {
  return changeAfter(
    askForTable(QUESTIONS, namedIn(slot), dropped),
    ({ value }) => slot.edits(plainest(value)),
    () => notify(`Your questions are now in ${namedIn(slot).file}.`),
  );
}

/** @type {Control} */
export function questions(slot, field, named) {
  const chooser = make("button", { type: "button", class: "chooser", "aria-haspopup": "dialog" });
  chooser.addEventListener("click", () => changeQuestions(slot));
  onDrop(chooser, ([file]) => changeQuestions(slot, file));
  live(chooser, () => {
    const file = textOf(namedIn(slot).file);
    chooser.classList.toggle("unset", !file);
    fill(chooser, file, () => [
      make("span", { class: "thumb" }, icon("table")),
      make("span", { class: "label" }, file ? `Edit ${file}…` : "Type, paste or drop your own…"),
    ]);
  });
  return make("div", { class: "values" }, choice(slot, { ...field, takes: [] }, named), chooser);
}
