// The controls for a class: its list, and its levels.
import { askForClass } from "./class-list.js";
import { button, counted, fill, icon, make, tool } from "./dom.js";
import { onDrop } from "./files.js";
import { live } from "./live.js";
import { notify } from "./notices.js";
import { pick } from "./picker.js";
import { select, store } from "./store.js";
import { change, changeAfter } from "./sync.js";
import { effective, entries, entryIndex, isInUse, isMapping, mappingAt, textOf } from "./values.js";

const MOST_NAMED = 8;
const KEPT = ["same_maze", "name_order"];

/** The pupils of this entry, or of the first that has any. */
function classAt(/** @type {Path} */ path) {
  const [classes, index] = [store.preview.book?.classes ?? [], entryIndex(path)];
  return (index === null ? classes.find(Boolean) : classes[index]) ?? null;
}

/** @param {Value | undefined} roster */
function fileOf(roster) {
  return textOf(isMapping(roster) ? roster.file : roster);
}

/**
 * What said how to read the old list would not fit the new one.
 * @param {Path} scope
 * @param {Mapping} roster
 * @returns {Edit}
 */
function withRoster(scope, roster) {
  const old = effective(scope, "roster");
  const kept = Object.entries(isMapping(old) ? old : {}).filter(([key]) => KEPT.includes(key));
  const all = { ...roster, ...Object.fromEntries(kept) };
  return { do: "set", path: [...scope, "roster"], value: Object.keys(all).length > 1 ? all : all.file };
}

/** @param {Path[]} scopes The classes of the entries that get their list from none of these. */
function classesOutside(scopes) {
  const sourceOf = (/** @type {number} */ at) =>
    "roster" in mappingAt(["pages", at]) ? `pages,${at}` : "defaults";
  const classes = store.preview.book?.classes ?? [];
  return classes.filter((_, at) => !scopes.map(String).includes(sourceOf(at)));
}

/**
 * Removes the levels that were only named for an earlier list: they have no work, and no pupil now.
 * @param {Path} owner
 * @param {(ClassList | null)[]} classes
 * @returns {Edit[]}
 */
function withoutStaleLevels(owner, classes) {
  const path = [...owner, "levels"];
  const used = classes.flatMap((each) => each?.pupils ?? []).map((each) => keyName(each.level));
  const written = Object.keys(mappingAt(path));
  const stale = written.filter(
    (name) => !used.includes(name) && !Object.keys(mappingAt([...path, name])).length,
  );
  if (stale.length && stale.length === written.length) return [{ do: "remove", path }];
  return stale.map((name) => ({ do: "remove", path: [...path, name] }));
}

/**
 * A week has one class, so a new list can take the old one's place wherever that is named.
 * @param {Path} scope
 * @param {File} [dropped]
 */
export function changeClass(scope, dropped) {
  const old = fileOf(effective(scope, "roster"));
  const others = () => [["defaults"], ...entries().map((_, at) => ["pages", at])];
  const naming = () => others().filter((each) => isInUse(old) && fileOf(mappingAt(each).roster) === old);
  const isShared = naming().some((each) => String(each) !== String(scope));
  return changeAfter(askForClass(classAt(scope), isShared, dropped), ({ roster, found, isForAll }) => {
    const [{ levels }, changed] = [found, isShared && isForAll ? naming() : [scope]];
    // A list's own levels are read only if the config names them.
    const owner = isMapping(mappingAt(scope).levels) || !effective(scope, "levels") ? scope : ["defaults"];
    /** @type {Edit[]} */
    const named = levels.map((name) => ({ do: "set", path: [...owner, "levels", name], value: {} }));
    if (levels.length) notify(`Give ${levels.join(", ")} their own work under Class.`);
    const classes = [found, ...classesOutside(changed)];
    const stale = store.preview.isOutdated ? [] : withoutStaleLevels(owner, classes);
    return [...changed.map((each) => withRoster(each, roster)), ...stale, ...named];
  });
}

/** @type {Control} */
export function classList(slot, _field, named) {
  const chooser = make("button", { type: "button", class: "chooser", "aria-haspopup": "dialog", ...named });
  chooser.setAttribute("aria-labelledby", `${named["aria-labelledby"]} ${named.id}`);
  const scope = slot.path().slice(0, slot.path().indexOf("roster"));
  chooser.addEventListener("click", () => changeClass(scope));
  onDrop(chooser, ([file]) => changeClass(scope, file));
  return live(chooser, () => {
    const isSet = isInUse(slot.get() ?? slot.fallback());
    const names = (isSet && classAt(slot.path())?.pupils.map((each) => each.name)) || [];
    const file = fileOf(slot.get() ?? slot.fallback());
    const listed = names.length ? `${counted(names.length, "pupil")} in ${file}` : file;
    const title = isSet ? listed : "Paste or drop names…";
    chooser.classList.toggle("unset", !isSet);
    fill(chooser, [title, names], () => [
      make("span", { class: "thumb" }, icon("class")),
      make("span", { class: "label" }, title, make("small", {}, names.slice(0, MOST_NAMED).join(", "))),
    ]);
  });
}

/** As the config's reader has it. */
function keyName(/** @type {string} */ name) {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** @param {string} key The level as a class list spells it, if one does. */
export function levelName(key) {
  const pupils = store.preview.book?.classes.flatMap((each) => each?.pupils ?? []) ?? [];
  return pupils.find((each) => keyName(each.level) === key)?.level ?? key;
}

/**
 * Each level leads to a form of its own.
 * @type {Control}
 */
export function levels(slot, _field, named) {
  // An entry's levels replace all those of the defaults, so those are changed where they are.
  const path = () => (slot.get() === undefined && slot.fallback() ? ["defaults", "levels"] : slot.path());
  const written = () => Object.keys(mappingAt(path()));
  /** @param {string} name */
  function open(name) {
    const show = () => select([...path(), keyName(name)]);
    if (written().includes(keyName(name))) return show();
    return change(() => [{ do: "set", path: [...path(), name], value: {} }], show);
  }
  /** @param {string} name */
  function row(name) {
    /** @returns {Edit[]} */
    const edits = () => [{ do: "remove", path: written().length > 1 ? [...path(), name] : path() }];
    const remove = tool("close", `Remove the level ${levelName(name)}`, () => change(edits));
    return make(
      "div",
      { class: "joined" },
      button("button small", () => open(name), `Work for ${levelName(name)}`),
      remove,
    );
  }
  async function add() {
    const name = await pick({ title: "A level", typed: { label: "Its name in the list", example: "Red" } });
    if (typeof name === "string") await open(name);
  }
  return live(make("div", { class: "levels", role: "group", ...named }), (group) => {
    const listed = new Set(classAt(slot.path())?.pupils.map((each) => each.level));
    const unwritten = [...listed].filter((name) => name && !written().includes(keyName(name)));
    fill(group, [written().map(levelName), unwritten], () => [
      ...written().map(row),
      ...unwritten.map((name) => button("link", () => open(name), `Own work for ${name}…`)),
      button("link", add, "Add a level…"),
    ]);
  });
}
