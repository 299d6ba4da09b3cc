// One key of the form: its label, a control for each of its values, its parts and its problems.
import { checks, choice, flag, nameOf, ramp } from "./choice-controls.js";
import { classList, levels } from "./class-controls.js";
import { button, fill, make, sentence, tool } from "./dom.js";
import { live } from "./live.js";
import { picture, pictures } from "./picture-controls.js";
import { partSlot, turnSlot } from "./slots.js";
import { errors, redraw, store } from "./store.js";
import { change } from "./sync.js";
import { topics } from "./topic-controls.js";
import { color, items, lines, numbers, seed, text } from "./typed-controls.js";
import {
  applies,
  bare,
  effective,
  groundOf,
  isInUse,
  isMapping,
  isWithin,
  keysOfKinds,
  kindsOf,
  listOf,
  textOf,
} from "./values.js";

/** @type {Record<string, Control>} */
const CONTROLS = {
  ...{ text, lines, numbers, items, seed, color, flag, choice, ramp, checks, levels },
  topics: (slot, field, named) =>
    topics(slot, field, named, (part, own) => labelled(part, own, () => true, "")),
  ...{ swatch: picture, shape: picture, art: picture, theme: picture, arts: pictures, class: classList },
};
/** These hold a whole list themselves. */
const FOR_LISTS = ["numbers", "items", "checks", "arts"];
/** These are emptied to remove the key. */
const TYPED = ["text", "lines", "numbers", "items", "seed"];

let lastId = 0;

/** @param {Remark[]} remarks */
export function remarkItems(remarks) {
  return remarks.map((each) => make("li", { class: each.severity }, sentence(each.message)));
}

/** @param {Path} path */
export function remarksWithin(path) {
  return store.preview.remarks.filter((each) => isWithin(each.path, path));
}

/**
 * A key of the book or of an entry, and the list of its problems.
 * A key that is written or has a problem is never hidden.
 * @param {Path} scope
 * @param {Field} field
 * @param {Slot} slot
 */
export function keyField(scope, field, slot) {
  const remarks = make("ul", { class: "remarks", id: `remarks-${++lastId}` });
  const takesTurns = () => !scope.length || textOf(effective(scope, "count")) !== "1" || scope.length === 1;
  const box = labelled(field, slot, takesTurns, remarks.id);
  box.dataset.key = field.key;
  live(box, () => {
    const found = remarksWithin(slot.path());
    box.hidden = slot.get() === undefined && !found.length && !applies(scope, field);
    fill(remarks, found, () => remarkItems(found));
  });
  return [box, remarks];
}

/**
 * @param {Field} field
 * @param {Slot} slot
 * @param {() => boolean} takesTurns Whether to offer a further value.
 * @param {string} remarksId
 * @returns {HTMLElement}
 */
function labelled(field, slot, takesTurns, remarksId) {
  const id = `field-${++lastId}`;
  const isList = field.listed && !FOR_LISTS.includes(field.control);
  const label = make("label", { id: `${id}-label`, for: `${id}-0` }, field.label);
  const help = make("span", { id: `${id}-help`, class: "help", hidden: true }, field.help);
  const values = make("div", { class: "values" });
  const focusOn = (/** @type {number} */ at) =>
    setTimeout(() => document.getElementById(`${id}-${at}`)?.focus());

  const adding = say(slot.path().length > 1 ? "form.add_turn" : "form.add", { label: field.label });
  const more = tool("add", adding, () => {
    void change(
      () => withAnother(field, slot),
      () => focusOn(listOf(slot.get()).length - 1),
    );
  });
  more.classList.add("more");
  const reset = tool("undo", say("form.reset", { label: field.label }), () =>
    change(
      () => slot.edits(undefined),
      () => focusOn(0),
    ),
  );

  /** @param {number} at */
  function turn(at) {
    const own = isList ? turnSlot(slot, at) : slot;
    const described = `${help.id} ${remarksId}`;
    const named = { id: `${id}-${at}`, "aria-labelledby": label.id, "aria-describedby": described };
    const remove = tool("close", say("form.remove_turn", { label: field.label, number: at + 1 }), () =>
      change(
        () => own.edits(undefined),
        () => focusOn(0),
      ),
    );
    live(remove, () => (remove.hidden = !isList || listOf(slot.get() ?? slot.fallback()).length < 2));
    return make("div", { class: "turn" }, value(field, own, named, remarksId), remove);
  }

  live(values, () => {
    const count = (isList && listOf(slot.get() ?? slot.fallback()).length) || 1;
    while (values.children.length > count) values.lastChild?.remove();
    while (values.children.length < count) values.append(turn(values.children.length));
    more.hidden = !isList || !(count > 1 || takesTurns()) || (slot.get() ?? slot.fallback()) === undefined;
    reset.hidden = slot.get() === undefined || (TYPED.includes(field.control) && !!textOf(slot.get()));
  });
  const kinds = ["field", field.isHalf && "half", field.control === "flag" && "switch"].filter(Boolean);
  // The tools are beside the label, but Tab reaches the value first.
  const rows = [
    make("div", { class: "head" }, label, help),
    values,
    make("div", { class: "extras" }, more, reset),
  ];
  return make("div", { class: kinds.join(" "), role: "group", "aria-labelledby": label.id }, ...rows);
}

/**
 * Something like the last value: another name after a name, and otherwise a copy to be changed.
 * @param {Field} field
 * @param {Slot} slot
 * @returns {Edit[]}
 */
function withAnother(field, slot) {
  const list = listOf(slot.get() ?? slot.fallback());
  const unused = field.names.find((each) => !["none", ...list.map(bare)].includes(bare(each.value)))?.value;
  const added = (field.control !== "ramp" && nameOf(field, list.at(-1)) && unused) || (list.at(-1) ?? "");
  if (!Array.isArray(slot.get())) return slot.edits([...list, added]);
  return [{ do: "insert", path: [...slot.path(), list.length], value: added }];
}

/**
 * The control is marked if the error is its own or its whole list's, and not one of its parts'.
 * @param {HTMLElement} control
 * @param {Slot} slot
 * @param {Field[]} parts
 */
function markFaults(control, slot, parts) {
  const marked = control.matches("div") ? control.querySelector("[id]") : control;
  if (!marked) return;
  live(control, () => {
    const path = slot.path();
    const isOwn = (/** @type {Remark} */ { path: at }) =>
      isWithin(at, path)
        ? !parts.some((part) => part.key === at[path.length])
        : typeof path.at(-1) === "number" && String(at) === String(path.slice(0, -1));
    marked.setAttribute("aria-invalid", String(errors().some(isOwn)));
  });
}

/**
 * One value: its control, and a field for each key that it may have.
 * @param {Field} field
 * @param {Slot} slot
 * @param {Record<string, string>} named
 * @param {string} remarksId
 */
function value(field, slot, named, remarksId) {
  const main = field.parts.find((part) => part.key === field.mainPart);
  const control = CONTROLS[field.control]?.(main ? partSlot(slot, field, main) : slot, field, named) ?? false;
  const others = FOR_LISTS.includes(field.control)
    ? []
    : field.parts.filter((part) => part !== main && !part.isHidden);
  if (control) markFaults(control, slot, others);
  if (!others.length) return make("div", { class: "value" }, control);

  const now = () => slot.get() ?? slot.fallback();
  const parts = make("div", { class: "parts" });
  let isAskedFor = false;
  const reveal = () => {
    isAskedFor = true;
    redraw();
    /** @type {HTMLElement | null} */ (parts.querySelector(".value > *"))?.focus();
  };
  const details = button("link", reveal, say(control ? "form.more" : "form.choose"));
  details.ariaLabel = say("frame.labelled", { label: field.label, it: details.textContent ?? "" });
  live(parts, () => {
    const needsValue = field.control === "flag" || Boolean(main && !main.group);
    const isOffered = !needsValue || isInUse(now());
    const isPicked = field.control === "shape" || field.key === "tone";
    const isSaidAbove = isPicked && !(isMapping(now()) && "text" in Object(now()));
    parts.hidden = !isOffered || isSaidAbove || !(isAskedFor || field.isOpen || isMapping(now()));
    details.hidden = !isOffered || isSaidAbove || !parts.hidden;
    if (parts.hidden || parts.children.length) return;
    parts.append(...others.map((part) => partField(field, part, slot, remarksId)));
  });
  return make("div", { class: "value" }, control, details, parts);
}

/**
 * @param {Field} field
 * @param {Field} part
 * @param {Slot} whole
 * @param {string} remarksId
 */
function partField(field, part, whole, remarksId) {
  const slot = partSlot(whole, field, part);
  const needed = field.parts.find((each) => each.key === part.needs.replace("!", ""));
  const box = labelled(part, slot, () => true, remarksId);
  box.dataset.part = part.key;
  return live(box, () => {
    const isUsed = needed && isInUse(partSlot(whole, field, needed).get());
    const scope = whole.path().slice(0, whole.path().lastIndexOf(field.key));
    const isOfOtherKind = !needed && !!part.needs && !keysOfKinds(kindsOf(scope)).has(part.needs);
    const isOfWalls = field.key === "markers" && part.key === "size" && groundOf(scope).hasRoads;
    box.hidden =
      slot.get() === undefined && (isUsed === part.needs.startsWith("!") || isOfOtherKind || isOfWalls);
  });
}
