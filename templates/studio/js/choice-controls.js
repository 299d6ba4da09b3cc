// The controls that choose among names.
import { button, fill, make } from "./dom.js";
import { live } from "./live.js";
import { notify } from "./notices.js";
import { pick } from "./picker.js";
import { store } from "./store.js";
import { change, changeAfter } from "./sync.js";
import { bare, isInUse, isMapping, listOf, textOf } from "./values.js";

const OTHER = "\u0000other";
const BELOW = "\u0000";

/**
 * However it is spelled.
 * @param {Field} field
 * @param {Value | undefined} value
 */
export function nameOf(field, value) {
  return field.names.find((each) => bare(each.value) === bare(value));
}

/** @type {Control} */
export function flag(slot, _field, named) {
  const box = make("input", { type: "checkbox", role: "switch", ...named });
  box.addEventListener("change", () => {
    const value = String(box.checked);
    if (isMapping(slot.get())) notify(say("form.settings_removed"));
    void change(() => slot.edits(value));
  });
  return live(box, () => {
    if (!store.unsaved) box.checked = isInUse(slot.get() ?? slot.fallback());
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {Name[]} names
 * @param {string} chosen
 */
function offer(select, names, chosen) {
  fill(select, names, () => names.map(({ value, label }) => make("option", { value }, label)));
  if (!store.unsaved) select.value = chosen;
}

/** @type {Control} */
export function choice(slot, field, named) {
  const select = make("select", named);
  select.addEventListener("change", () => {
    const chosen = select.value;
    if (chosen === BELOW) return;
    if (chosen !== OTHER) return void change(() => slot.edits(chosen || undefined));
    update();
    const answer = pick({ title: field.label, takes: field.takes, typed: field.example && field });
    void changeAfter(answer, (value) => slot.edits(value));
  });
  function update() {
    const value = slot.get() ?? slot.fallback();
    const own = {
      value: textOf(value) || BELOW,
      label: isMapping(value) ? textOf(value.file) || say("form.below") : textOf(value),
    };
    const chosen = nameOf(field, value) ?? (value === undefined ? undefined : own);
    const names = [
      ...(slot.fallback() === undefined ? [{ value: "", label: say("form.automatic") }] : []),
      ...field.names,
      ...(chosen === own ? [own] : []),
      ...(field.example || field.takes.length ? [{ value: OTHER, label: say("form.another") }] : []),
    ];
    offer(select, names, chosen?.value ?? "");
  }
  return live(select, update);
}

/**
 * A name, or a climb from one to another. The first name stands for none, and cannot be an end.
 * @type {Control}
 */
export function ramp(slot, field, named) {
  const [first, last] = [
    make("select", named),
    make("select", { "aria-label": say("form.at_end", { label: field.label }) }),
  ];
  const [none, ...steps] = field.names;
  const joined = make("div", { class: "joined" }, first, last);
  joined.addEventListener("change", () => {
    const climbs = first.value !== none.value && last.value && last.value !== first.value;
    const value = climbs ? `${first.value}..${last.value}` : first.value;
    void change(() => slot.edits(value));
  });
  return live(joined, () => {
    const [from, to] = textOf(slot.get() ?? slot.fallback()).split(/\.{2,}|…/);
    const start = nameOf(field, from) ?? { value: from, label: from };
    offer(first, [...new Set([...field.names, start])], start.value);
    const ends = steps.map(({ value, label }) => ({
      value,
      label: say("form.up_to", { it: label.toLowerCase() }),
    }));
    offer(last, [{ value: "", label: "throughout" }, ...ends], nameOf(field, to)?.value ?? "");
    last.hidden = start === none;
  });
}

/**
 * Any of the names, in their usual order, and files of the user's own.
 * @type {Control}
 */
export function checks(slot, field, named) {
  const chosen = () => {
    const value = slot.get() ?? slot.fallback();
    const isWords = typeof value === "string" && !value.includes(".");
    return (isWords ? value.split(/[\s,]+/) : listOf(value)).filter(isInUse);
  };
  const nameIn = (/** @type {Value} */ each) => {
    const text = textOf(isMapping(each) ? each.file : each);
    return nameOf(field, text) ?? { value: text, label: text };
  };
  const rank = (/** @type {Value} */ each) => field.names.indexOf(nameIn(each));

  /**
   * @param {Value} value
   * @param {boolean} isWanted
   */
  function toggled(value, isWanted) {
    const others = chosen().filter((each) => nameIn(each).value !== nameIn(value).value);
    const later = rank(value) < 0 ? -1 : others.findIndex((each) => rank(each) > rank(value));
    if (isWanted) others.splice(later < 0 ? others.length : later, 0, value);
    return slot.edits(others);
  }

  /** @param {Name} name */
  function box({ value, label }) {
    const input = make("input", { type: "checkbox" });
    input.addEventListener("change", () => {
      const isWanted = input.checked;
      void change(() => toggled(value, isWanted));
    });
    live(input, () => {
      if (!store.unsaved) input.checked = chosen().some((each) => nameIn(each).value === value);
    });
    return make("label", {}, input, label);
  }

  const own = () =>
    changeAfter(pick({ title: field.label, takes: field.takes }), (file) => toggled(file, true));
  return live(make("div", { class: "checks", role: "group", ...named }), (group) => {
    const names = [...new Set([...field.names, ...chosen().map(nameIn)])];
    const more = field.takes.length ? [button("link", own, say("form.own_page"))] : [];
    fill(group, names, () => [...names.map(box), ...more]);
  });
}
