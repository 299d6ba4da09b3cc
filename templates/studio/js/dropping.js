// A file that is dropped anywhere but on a field: a table is read, and a picture is asked about.
// It is for the page or the entry that it lands on, and otherwise for what the form shows.
import { changeClass } from "./class-controls.js";
import { icon } from "./dom.js";
import { onDrop } from "./files.js";
import { sectionsOf } from "./form.js";
import { notify } from "./notices.js";
import { addEntry, scopeOfRow } from "./outline.js";
import { sourceOf } from "./pages.js";
import { pick } from "./picker.js";
import { picturesIn } from "./picture-controls.js";
import { artPicture, sortOf } from "./pictures.js";
import { upload } from "./server.js";
import { keySlot, partSlot, turnSlot } from "./slots.js";
import { select, store } from "./store.js";
import { changeAfter } from "./sync.js";
import { changeTable } from "./table-controls.js";
import { applies, entryIndex, listOf } from "./values.js";

/**
 * Every place in the form that this file can go.
 * @param {Path} scope
 * @param {string} name
 * @param {number} position Of the maze that it is for, where the entry's values take turns.
 */
function usesOf(scope, name, position) {
  const takesIt = (/** @type {Field} */ field) =>
    field.takes.includes(sortOf(name) ?? "") && field.control !== "checks";
  const fields = sectionsOf(scope).flatMap((section) =>
    section.fields.filter((each) => applies(scope, each)),
  );
  return fields.flatMap((field) => {
    const whole = keySlot(scope, field);
    const turns = listOf(whole.get() ?? whole.fallback()).length || 1;
    const own = field.listed ? turnSlot(whole, position % turns) : whole;
    const added = () => picturesIn(whole).edits([...picturesIn(whole).list, name]);
    if (takesIt(field))
      return {
        label: field.key === "page" ? say("drop.this_page") : field.label,
        edits: field.control === "arts" ? added : () => own.edits(name),
      };
    return field.parts.filter(takesIt).map((part) => ({
      label: scope.length
        ? part.label
        : say("frame.labelled", { label: field.label, it: inSentence(part.label) }),
      edits: () => partSlot(own, field, part).edits(name),
    }));
  });
}

/**
 * A table is a class list, unless the entry's kind takes a table too and the teacher says that it is for that.
 * @param {File} file
 */
async function takeTable(file) {
  const scope = store.scope.length ? store.scope.slice(0, store.scope[0] === "pages" ? 2 : 1) : ["pages", 0];
  const fields = sectionsOf(scope).flatMap((section) => section.fields);
  const field = store.scope.length && fields.find((each) => each.table && applies(store.scope, each));
  if (!field) return changeClass(scope, file);
  const tiles = [
    { value: field.key, label: field.label, picture: icon("table") },
    { value: "class", label: say("drop.class"), picture: icon("class") },
  ];
  const use = await pick({ title: say("drop.table", { file: file.name }), tiles });
  if (use === "class") await changeClass(scope, file);
  else if (use) await changeTable(turnSlot(keySlot(store.scope, field), 0), field, file);
}

/**
 * @param {File[]} files
 * @param {Element} under
 */
async function take(files, under) {
  if (!store.file || !store.config.data || document.querySelector("dialog[open]")) return;
  const { scope = scopeOfRow(under) ?? store.scope, position = 0 } = sourceOf(under) ?? {};
  if (sortOf(files[0].name) === "table") {
    if (scope.length) select(scope);
    return takeTable(files[0]);
  }
  const [name, ...others] = await Promise.all(files.map(upload));
  if (others.length) return notify(say("drop.all_kept", { count: files.length }));
  select(scope);
  const uses = usesOf(scope, name, position);
  const tiles = uses.map(({ label }, at) => ({ value: String(at), label, picture: artPicture(name) }));
  if (["picture", "story"].includes(sortOf(name) ?? "")) {
    tiles.push({ value: "page", label: say("drop.own_page"), picture: icon("file") });
  }
  if (!tiles.length) return notify(say("drop.kept", { file: name }));
  const index = entryIndex(scope);
  const where = index !== null ? "drop.in_entry" : scope.length ? "drop.in_defaults" : "drop.in_book";
  const use = pick({ title: say(where, { file: files[0].name, number: (index ?? 0) + 1 }), tiles });
  await Promise.all([
    addEntry(use.then((chosen) => (chosen === "page" ? { page: name } : undefined))),
    changeAfter(
      use.then((chosen) => uses[Number(chosen)]),
      ({ edits }) => edits(),
    ),
  ]);
}

onDrop(document.body, take, ".spot, nav .part");
