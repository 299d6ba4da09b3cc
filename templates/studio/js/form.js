// The form for the book, for the defaults, for one entry or for one of its levels.
import { levelName } from "./class-controls.js";
import { button, element, fill, make, setText, withArrows } from "./dom.js";
import { keyField, remarkItems, remarksWithin } from "./fields.js";
import { live, updateAll } from "./live.js";
import { keySlot } from "./slots.js";
import { addView, select, setup, store } from "./store.js";
import { goTo } from "./sync.js";
import { showText } from "./text.js";
import { entries, entryIndex, mappingAt, valueAt } from "./values.js";

const fields = element("#fields");
const HINT = say("form.hint");
const NOT_FIELDS = ["defaults", "pages"];
/** The section that is in front stays so from entry to entry. */
const fronts = new Map([setup.book, setup.entry].map((sections) => [sections, sections[0]]));

/** @param {Path} scope */
export function sectionsOf(scope) {
  return scope.length ? setup.entry : setup.book;
}

/**
 * The form and the key that a problem belongs to.
 * @param {Path} path
 * @returns {[Path, string | number | undefined]}
 */
export function placeOf(path) {
  const depth = entryIndex(path) === null ? Number(path[0] === "defaults") : 2;
  const inLevel = depth && path[depth] === "levels" && path.length > depth + 2 ? 2 : 0;
  return [path.slice(0, depth + inLevel), path[depth + inLevel]];
}

/** @param {Path} path */
export function goToField(path) {
  const [scope, key] = placeOf(path);
  const sections = sectionsOf(scope);
  const section = sections.find((each) => each.fields.some((field) => field.key === key));
  if (section) fronts.set(sections, section);
  select(scope);
  const field = fields.querySelector(`[data-key="${CSS.escape(String(key))}"]`);
  const part = field?.querySelector(`[data-part="${CSS.escape(String(path.at(-1)))}"]:not([hidden])`);
  const control =
    field?.querySelector("[aria-invalid=true]") ??
    (part ?? field)?.querySelector(".values :is(input, select, textarea, button):not([hidden])");
  (control instanceof HTMLElement ? control : element("#form-title")).focus();
  control?.scrollIntoView({ block: "center" });
}

/**
 * A tab and a panel for each section that has anything to show.
 * @param {Path} scope
 */
function tabbed(scope) {
  const sections = sectionsOf(scope);
  const made = sections.map((section, at) => {
    const bringToFront = () => {
      fronts.set(sections, section);
      updateAll();
    };
    const own = section.fields.flatMap((field) => keyField(scope, field, keySlot(scope, field)));
    const panel = make("div", { id: `panel-${at}`, class: "grid", role: "tabpanel" }, ...own);
    const tab = make("button", { id: `tab-${at}`, type: "button", role: "tab" }, section.title);
    for (const name of ["click", "focus"]) tab.addEventListener(name, bringToFront);
    tab.setAttribute("aria-controls", panel.id);
    panel.setAttribute("aria-labelledby", tab.id);
    return { section, tab, panel };
  });
  const tabs = make(
    "div",
    { role: "tablist", "aria-label": say("form.sections") },
    ...made.map(({ tab }) => tab),
  );
  live(tabs, () => {
    const shown = made.filter(({ panel }) => panel.querySelector(":scope > .field:not([hidden])"));
    const front = shown.find(({ section }) => section === fronts.get(sections)) ?? shown[0];
    for (const each of made) {
      const remarks = each.section.fields.flatMap(({ key }) => remarksWithin([...scope, key]));
      Object.assign(each.tab, { hidden: !shown.includes(each), tabIndex: each === front ? 0 : -1 });
      each.tab.ariaSelected = String(each === front);
      each.tab.dataset.severity = remarks[0]?.severity ?? "";
      each.panel.hidden = each !== front;
    }
  });
  return [withArrows(tabs, "button:not([hidden])"), strays(scope), ...made.map(({ panel }) => panel)];
}

/**
 * Problems that belong to no field, and keys that the schema lacks, so that they can be removed.
 * @param {Path} scope
 */
function strays(scope) {
  const known = sectionsOf(scope).flatMap((section) => section.fields);
  const plain = { ...known[0], control: "text", names: [], parts: [], listed: false, example: "", help: "" };
  const remarks = live(make("ul", { class: "remarks" }), (list) => {
    const own = store.preview.remarks.filter(({ path }) => {
      const [place, key] = placeOf(path);
      return String(place) === String(scope) && (key === undefined || NOT_FIELDS.includes(String(key)));
    });
    fill(list, own, () => remarkItems(own));
  });
  const keys = live(make("div", { class: "grid" }), (grid) => {
    const isKnown = (/** @type {string} */ key) => known.some((field) => field.key === key);
    const unknown = Object.keys(mappingAt(scope)).filter(
      (key) => !isKnown(key) && (scope.length || !NOT_FIELDS.includes(key)),
    );
    const made = unknown.map((key) => ({ ...plain, key, label: key, control: "text" }));
    fill(grid, unknown, () => made.flatMap((field) => keyField(scope, field, keySlot(scope, field))));
  });
  return make("div", { class: "strays" }, remarks, keys);
}

/** @param {Path} scope */
function contents(scope) {
  if (store.config.text === null) {
    const why = say("form.unopened");
    const leave = button("button", () => goTo(0), say("form.open"));
    return [make("div", { class: "strays" }, make("p", {}, why), leave)];
  }
  if (!store.config.data) {
    const why = make("p", {}, say("form.unread"));
    return [make("div", { class: "strays" }, why, button("button", showText, say("form.mend")))];
  }
  const back = button("link back", () => goToField(scope.slice(0, -1)), say("form.whole_class"));
  return [...(scope.at(-2) === "levels" ? [back] : []), ...tabbed(scope)];
}

/** @param {Path} scope */
function titleOf(scope) {
  if (!store.config.data) return say("form.config");
  if (scope.at(-2) === "levels") return say("form.level", { name: levelName(String(scope.at(-1))) });
  const index = entryIndex(scope);
  if (index !== null) return say("form.entry", { number: index + 1, total: entries().length });
  return scope.length ? say("outline.defaults") : say("outline.book");
}

/** An undo, or a change made elsewhere, can take away what was selected. */
function keepInReach() {
  const index = entryIndex(store.scope);
  if (!store.config.data || store.scope.length < 2 || valueAt(store.scope) !== undefined) return;
  const last = Math.min(index ?? -1, entries().length - 1);
  store.scope = last < 0 ? [] : ["pages", last];
}

let shownScope = "";

addView(() => {
  if (!store.file) return;
  keepInReach();
  setText(element("#form-title"), titleOf(store.scope));
  // Otherwise the focus would fall to whatever has its place in the new form.
  if (shownScope !== String(store.scope) && fields.contains(document.activeElement))
    element("#form-title").focus();
  shownScope = String(store.scope);
  fill(fields, [store.scope, !store.config.data, store.config.text === null], () => {
    fields.scrollTop = 0;
    setText(element("#help"), store.scope.length === 1 ? say("form.defaults_hint") : HINT);
    return contents(store.scope);
  });
  updateAll();
});

for (const name of ["focusin", "pointerover"]) {
  fields.addEventListener(name, ({ target }) => {
    const field =
      target instanceof Element && target.closest(".field:has(> .head > .help:not(:empty)), [data-key]");
    if (field) setText(element("#help"), field.querySelector(".help")?.textContent || HINT);
  });
}
