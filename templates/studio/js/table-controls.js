// The button for a key that may hold a table of the teacher's own.
import { fill, icon, make } from "./dom.js";
import { onDrop } from "./files.js";
import { live } from "./live.js";
import { notify } from "./notices.js";
import { changeAfter } from "./sync.js";
import { askForTable } from "./table-dialog.js";
import { sortOfField } from "./table-sorts.js";
import { fileWithKeys, plainest, textOf } from "./values.js";

/** @param {Slot} slot */
function namedIn(slot) {
  const value = slot.get() ?? slot.fallback();
  return typeof value === "string" && !value.includes(".") ? {} : fileWithKeys(value);
}

/**
 * @param {Slot} slot
 * @param {Field} field
 * @param {File} [dropped]
 */
export function changeTable(slot, field, dropped) {
  const sort = sortOfField(field);
  return changeAfter(
    askForTable(sort, namedIn(slot), dropped),
    ({ value }) => slot.edits(plainest(value)),
    () => notify(say("table.kept", { title: sort.title, file: textOf(namedIn(slot).file) })),
  );
}

/**
 * @param {Slot} slot
 * @param {Field} field
 */
export function tableChooser(slot, field) {
  const chooser = make("button", { type: "button", class: "chooser", "aria-haspopup": "dialog" });
  chooser.addEventListener("click", () => changeTable(slot, field));
  onDrop(chooser, ([file]) => changeTable(slot, field, file));
  return live(chooser, () => {
    const file = textOf(namedIn(slot).file);
    chooser.classList.toggle("unset", !file);
    fill(chooser, file, () => [
      make("span", { class: "thumb" }, icon("table")),
      make("span", { class: "label" }, file ? say("table.edit", { file }) : say("table.unset")),
    ]);
  });
}
