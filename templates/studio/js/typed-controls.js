// The controls that are typed in.
import { button, icon, make } from "./dom.js";
import { live } from "./live.js";
import { store } from "./store.js";
import { change, finishTyping, type } from "./sync.js";
import { entries, isMapping, listOf, textOf } from "./values.js";

/** A key that went as soon as its field was empty would lose its place and its comment at each retyping. */
const EMPTIED_MS = 2500;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {Slot} slot
 * @param {Field} field
 * @param {(text: string) => Value} read
 */
function typedIn(input, slot, field, read = (text) => text) {
  const name = () => JSON.stringify(slot.path());
  let isAhead = false;
  input.addEventListener("input", () => {
    const text = input.value;
    isAhead = true;
    if (text.trim()) type(name(), () => slot.edits(read(text)));
    else type(name(), () => (slot.get() === undefined ? [] : slot.edits(undefined)), EMPTIED_MS);
  });
  for (const leaving of ["change", "blur"]) input.addEventListener(leaving, finishTyping);
  return live(input, () => {
    const value = slot.get();
    const isAsTyped = JSON.stringify(read(input.value)) === JSON.stringify(value);
    isAhead &&= store.unsaved > 0;
    if (!isAsTyped && !isAhead)
      input.value = listOf(value)
        .map(textOf)
        .join(input instanceof HTMLInputElement ? ", " : "\n");
    input.placeholder =
      isMapping(value) && field.parts.length
        ? say("form.below")
        : textOf(slot.fallback()) || (field.example && say("form.example", { it: field.example }));
  });
}

/** @type {Control} */
export function text(slot, field, named) {
  return typedIn(make("input", { type: "text", autocomplete: "off", ...named }), slot, field);
}

/** @type {Control} */
export function lines(slot, field, named) {
  return typedIn(make("textarea", { rows: 2, ...named }), slot, field);
}

/** @type {Control} */
export function numbers(slot, field, named) {
  const input = make("input", { type: "text", autocomplete: "off", ...named });
  return typedIn(input, slot, field, (typed) => typed.split(/[\s,;]+/).filter(Boolean));
}

/**
 * One on each line.
 * @type {Control}
 */
export function items(slot, field, named) {
  const read = (/** @type {string} */ typed) =>
    typed
      .split("\n")
      .map((each) => each.trim())
      .filter(Boolean);
  return typedIn(make("textarea", { rows: 3, ...named }), slot, field, read);
}

function newSeed() {
  return String(1e8 + Math.floor(Math.random() * 9e8));
}

/** @returns {Edit[]} The book's seed does not reach an entry that has its own. */
function ownSeedsRenewed() {
  return entries().flatMap(({ seed }, at) => {
    const value = Array.isArray(seed) ? seed.map(newSeed) : newSeed();
    return seed ? { do: "set", path: ["pages", at, "seed"], value } : [];
  });
}

/** @type {Control} */
export function seed(slot, field, named) {
  const fresh = () => change(() => [...slot.edits(newSeed()), ...ownSeedsRenewed()]);
  const again = button("button small", fresh, icon("again"), say("form.new_seed"));
  return make("div", { class: "joined" }, text(slot, field, named), again);
}

/** @type {Control} */
export function color(slot, field, named) {
  const well = make("input", {
    type: "color",
    "aria-label": say("form.color", { label: field.label }),
  });
  well.addEventListener("input", () => type(JSON.stringify(slot.path()), () => slot.edits(well.value)));
  const pen = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  live(well, () => {
    // A canvas turns any name of a colour into the six digits that the well needs.
    pen.fillStyle = "#ffffff";
    pen.fillStyle = textOf(slot.get() ?? slot.fallback());
    if (!store.unsaved) well.value = pen.fillStyle.startsWith("#") ? pen.fillStyle : "#ffffff";
  });
  return make("div", { class: "joined" }, well, text(slot, field, named));
}
