// The controls that show a picture, and open the picker.
import { nameOf } from "./choice-controls.js";
import { button, fill, icon, make } from "./dom.js";
import { onDrop } from "./files.js";
import { live } from "./live.js";
import { pick } from "./picker.js";
import { artName, artPicture, swatch } from "./pictures.js";
import { upload } from "./server.js";
import { change, changeAfter } from "./sync.js";
import { isInUse, listOf, textOf } from "./values.js";

const EMOJI = /^\P{Letter}+$/u;
const DRAWN = /^drawn[ -]/i;

/** @param {Field} field Gives the key whose pictures stand for its names. */
function swatchKey(field) {
  return field.control === "shape" ? "shape" : field.takes.includes("world") ? "world" : field.key;
}

/**
 * Its names, each as the picture of this key with that value.
 * @param {Field} field
 * @param {Value} [chosen]
 */
export function tilesOf(field, chosen) {
  const current = nameOf(field, chosen);
  return field.names.map((each) => ({
    ...each,
    picture: swatch(swatchKey(field), each.value),
    isChosen: each === current,
  }));
}

/** @param {string} name */
function shortName(name) {
  return (EMOJI.test(name) || DRAWN.test(name)) && !name.includes(".")
    ? say("form.change")
    : name.replace(/.*\//, "");
}

/** @type {Control} */
export function picture(slot, field, named) {
  const now = () => slot.get() ?? slot.fallback();
  const word = {
    label: say("picker.word"),
    example: "Zoë",
    read: (/** @type {string} */ text) => ({ text }),
  };
  const offer = () => ({
    title: field.label,
    tiles: tilesOf(field, now()),
    takes: field.takes,
    current: textOf(now()),
    typed: field.control === "shape" ? word : /** @type {""} */ (""),
  });
  const chooser = make("button", { type: "button", class: "chooser", "aria-haspopup": "dialog", ...named });
  chooser.setAttribute("aria-labelledby", `${named["aria-labelledby"]} ${named.id}`);
  chooser.addEventListener("click", () => changeAfter(pick(offer()), (value) => slot.edits(value)));
  if (field.takes.length) onDrop(chooser, ([file]) => changeAfter(upload(file), (name) => slot.edits(name)));
  return live(chooser, () =>
    fill(chooser, [now()], () => {
      const name = nameOf(field, now());
      const shown = name ? swatch(swatchKey(field), name.value) : null;
      const label = name?.label ?? (isInUse(now()) ? shortName(artName(now())) : say("form.choose"));
      const thumb = make("span", { class: "thumb" }, shown ?? artPicture(now()));
      chooser.classList.toggle("unset", !name && !isInUse(now()));
      return [thumb, make("span", { class: "label" }, label)];
    }),
  );
}

/**
 * A row of emoji that is written as one text stays so, and anything else is a list.
 * @param {Slot} slot
 */
export function picturesIn(slot) {
  const split = (/** @type {string} */ text) =>
    EMOJI.test(text) ? [...new Intl.Segmenter().segment(text)].map((each) => each.segment) : [text];
  const names = listOf(slot.get() ?? slot.fallback()).filter((each) => isInUse(each) && each !== "true");
  const list = names.flatMap((each) => split(textOf(each))).filter((each) => !/^[\s,]$/.test(each));
  /** @param {string[]} wanted */
  const edits = (wanted) => {
    if (!wanted.length) return slot.edits(slot.fallback() ? "none" : undefined);
    const isRow = list.length > names.length && wanted.every((each) => EMOJI.test(each));
    return slot.edits(isRow ? wanted.join("") : wanted);
  };
  return { list, edits };
}

/**
 * Several pictures at once.
 * @type {Control}
 */
export function pictures(slot, field, named) {
  /** @param {Promise<Value | undefined>} answer */
  const add = (answer) =>
    changeAfter(answer, (added) => {
      const { list, edits } = picturesIn(slot);
      return edits([...list, ...listOf(added).map(textOf)]);
    });
  /**
   * @param {string} name
   * @param {number} at
   */
  function chip(name, at) {
    const remove = () => {
      const { list, edits } = picturesIn(slot);
      return edits(list.filter((_, index) => index !== at));
    };
    const made = button("chip", () => change(remove), artPicture(name), icon("close"));
    made.ariaLabel = made.title = say("form.remove_picture", { name });
    return made;
  }
  const more = button("chip more", () => add(pick({ title: field.label, takes: field.takes })), icon("add"));
  more.ariaLabel = more.title = say("form.add_picture");
  const group = make("div", { class: "chips", role: "group", ...named });
  onDrop(group, (files) => add(Promise.all(files.map(upload))));
  return live(group, () => {
    const { list } = picturesIn(slot);
    fill(group, list, () => [...list.map(chip), more]);
  });
}
