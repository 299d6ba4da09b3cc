// The control for a quiz's questions: a topic of maths with its options, a mix of topics, or a table.
import { nameOf } from "./choice-controls.js";
import { button, fill, icon, make, tool } from "./dom.js";
import { live } from "./live.js";
import { pick } from "./picker.js";
import { image } from "./pictures.js";
import { address } from "./server.js";
import { redraw } from "./store.js";
import { change, changeAfter } from "./sync.js";
import { tableChooser } from "./table-controls.js";
import { effective, isMapping, listOf, mappingAt, textOf, without } from "./values.js";

const [YOUNGEST, ADULT] = [3, 14];
/** @type {Record<string, string>} Setting one of these options removes the other. */
const RIVALS = { numbers: "tables", tables: "numbers" };

/** @param {Value | undefined} topic It is a name, or a name with its options. */
function nameIn(topic) {
  return isMapping(topic) ? Object.keys(topic)[0] : topic;
}

/**
 * The topics that a value names. A file names none.
 * @param {Slot} slot
 * @param {Field} field
 */
function topicsIn(slot, field) {
  const value = slot.get() ?? slot.fallback();
  const all = listOf(isMapping(value) && "mix" in value ? value.mix : value);
  return all.filter((each) => nameOf(field, nameIn(each)));
}

/**
 * Puts a topic at its place among the others, or takes it out.
 * @param {Slot} slot
 * @param {Field} field
 * @param {number} at
 * @param {Value | undefined} topic
 */
function withTopic(slot, field, at, topic) {
  const mix = topicsIn(slot, field);
  mix.splice(at, 1, ...listOf(topic));
  return slot.edits(mix.length > 1 ? { mix } : mix[0]);
}

/**
 * A topic's options in their long form, as `_long_form` in topic_options.py reads them.
 * @param {Value | undefined} topic
 * @param {Field} options
 * @returns {Mapping}
 */
function optionsOf(topic, options) {
  const value = isMapping(topic) ? Object.values(topic)[0] : {};
  if (isMapping(value)) return value;
  if (!options.parts.some((part) => part.key === "numbers")) return { ask: value };
  return /^[\d, ]+$/.test(textOf(value)) ? { tables: value } : { numbers: value };
}

/**
 * The age of the entry's first puzzle, in which a span stands for its middle.
 * @param {Slot} slot
 * @param {Field} field
 */
function ageAt(slot, field) {
  const scope = slot.path().slice(0, slot.path().lastIndexOf(field.key));
  const [first] = textOf(listOf(effective(scope, "age"))[0]).split(/\.\.|…| to /);
  const ages = (first.replace(/adult/i, String(ADULT)).match(/\d+/g) ?? []).map(Number);
  const age = Math.min(Math.floor(ages.reduce((sum, each) => sum + each, 0) / ages.length), ADULT);
  return age >= YOUNGEST ? age : 0;
}

/** The book's way to write maths. */
function spelling() {
  return { language: textOf(effective([], "language")), signs: JSON.stringify(mappingAt(["signs"])) };
}

/**
 * @param {Field} field
 * @param {string} name
 * @param {number} age
 */
function sample(field, name, age) {
  const made = image(address("sample", { key: field.key, name, age: String(age || ""), ...spelling() }));
  made.classList.add("sample");
  return made;
}

/**
 * @param {Slot} slot
 * @param {Field} field
 * @param {number} at
 */
function chooseTopic(slot, field, at) {
  const [age, chosen] = [ageAt(slot, field), nameOf(field, nameIn(topicsIn(slot, field)[at]))];
  const suits = (/** @type {Name} */ { value }) =>
    !age || (field.ages[value][0] <= age && age <= field.ages[value][1]);
  const tiles = (/** @type {boolean} */ suiting) =>
    field.names
      .filter((each) => suits(each) === suiting)
      .map((each) => ({ ...each, picture: sample(field, each.value, age), isChosen: each === chosen }));
  const title = age ? say("form.topics_at", { age }) : field.label;
  const others = { heading: say("form.other_topics"), tiles: tiles(false) };
  return changeAfter(pick({ title, tiles: tiles(true), others }), (name) =>
    name === chosen?.value ? [] : withTopic(slot, field, at, name),
  );
}

/**
 * One option of one topic. A change writes the whole topic again, whichever form it had.
 * @param {Slot} slot
 * @param {Field} field
 * @param {number} at
 * @param {Field} options
 * @param {string} key
 * @returns {Slot}
 */
function optionSlot(slot, field, at, options, key) {
  const given = () => optionsOf(topicsIn(slot, field)[at], options);
  return {
    path: () => [...slot.path(), ...(topicsIn(slot, field).length > 1 ? ["mix", at] : []), options.key, key],
    get: () => given()[key],
    fallback: () => undefined,
    edits(value) {
      const others = value && key in RIVALS ? without(given(), RIVALS[key]) : given();
      const all = textOf(value) ? { ...others, [key]: value ?? "" } : without(others, key);
      return withTopic(slot, field, at, Object.keys(all).length ? { [options.key]: all } : options.key);
    },
  };
}

/**
 * @param {Slot} slot
 * @param {Field} field
 * @param {Record<string, string>} named
 * @param {(part: Field, slot: Slot) => HTMLElement} fieldFor
 */
export function topics(slot, field, named, fieldFor) {
  /**
   * @param {Name | undefined} name
   * @param {number} at
   * @param {boolean} isMixed
   */
  function row(name, at, isMixed) {
    const thumb = make("span", { class: "thumb" });
    const label = make("span", { class: "label" }, name?.label ?? say("form.topic"));
    const chooser = button(
      name ? "chooser" : "chooser unset",
      () => chooseTopic(slot, field, at),
      thumb,
      label,
    );
    chooser.ariaHasPopup = "dialog";
    if (!at) chooser.id = named.id;
    live(thumb, () => {
      const age = ageAt(slot, field);
      fill(thumb, [age, spelling()], () => [name ? sample(field, name.value, age) : icon("add")]);
    });
    const options = field.parts.find((part) => part.key === name?.value);
    if (!options) return chooser;

    const remove = tool("close", say("form.remove_topic", { name: name?.label ?? "" }), () =>
      change(() => withTopic(slot, field, at, undefined)),
    );
    const parts = make("div", { class: "parts" });
    let isAskedFor = false;
    const reveal = () => {
      isAskedFor = true;
      redraw();
      parts.querySelector("input")?.focus();
    };
    const more = button("link", reveal, say("form.topic_options"));
    live(parts, () => {
      isAskedFor ||= isMapping(topicsIn(slot, field)[at]);
      [parts.hidden, more.hidden] = [!isAskedFor, isAskedFor];
      if (isAskedFor && !parts.children.length)
        parts.append(
          ...options.parts.map((part) => fieldFor(part, optionSlot(slot, field, at, options, part.key))),
        );
    });
    return make(
      "div",
      { class: "value" },
      make("div", { class: "turn" }, chooser, isMixed && remove),
      more,
      parts,
    );
  }

  const rows = make("div", { class: "values" });
  const mixIn = button(
    "link",
    () => chooseTopic(slot, field, topicsIn(slot, field).length),
    say("form.mix_in"),
  );
  live(rows, () => {
    const names = topicsIn(slot, field).map((each) => nameOf(field, nameIn(each)));
    mixIn.hidden = !names.length;
    fill(rows, names, () =>
      (names.length ? names : [undefined]).map((each, at) => row(each, at, names.length > 1)),
    );
  });
  return make("div", { class: "values" }, rows, mixIn, tableChooser(slot, field));
}
