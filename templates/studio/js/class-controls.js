// The controls for a class: its list, and its levels.
import { button, fill, icon, make, tool } from "./dom.js";
import { onDrop } from "./files.js";
import { live } from "./live.js";
import { notify } from "./notices.js";
import { pick } from "./picker.js";
import { select, store } from "./store.js";
import { change, changeAfter } from "./sync.js";
import { askForTable } from "./table-dialog.js";
import { CLASS } from "./table-sorts.js";
import {
  effective,
  entries,
  entryIndex,
  fileWithKeys,
  isInUse,
  isMapping,
  listOf,
  mappingAt,
  plainest,
  textOf,
} from "./values.js";

const MOST_NAMED = 8;
const COLUMN_KEYS = ["name_column", "level_column", "id_column", "text_size_column"];

/** The pupils of this entry, or of the first that has any. */
function classAt(/** @type {Path} */ path) {
  const [classes, index] = [store.preview.book?.classes ?? [], entryIndex(path)];
  return (index === null ? classes.find(Boolean) : classes[index]) ?? null;
}

/** @param {Value | undefined} roster */
function fileOf(roster) {
  return textOf(fileWithKeys(roster).file);
}

/** @param {Value | undefined} roster Its keys that choose columns. */
function columnsOf(roster) {
  return Object.entries(fileWithKeys(roster)).filter(([key]) => COLUMN_KEYS.includes(key));
}

/**
 * What said how to read the old list would not fit the new one.
 * @param {Path} scope
 * @param {Mapping} roster
 * @returns {Edit}
 */
function withRoster(scope, roster) {
  const old = Object.entries(fileWithKeys(effective(scope, "roster")));
  const kept = old.filter(([key]) => !["file", "encoding", ...COLUMN_KEYS].includes(key));
  return {
    do: "set",
    path: [...scope, "roster"],
    value: plainest({ ...roster, ...Object.fromEntries(kept) }),
  };
}

/** @param {number} index Gives the place that names this entry's list. */
function sourceOf(index) {
  return "roster" in mappingAt(["pages", index]) ? `pages,${index}` : "defaults";
}

/**
 * say("pages.another") is noted by its place in the entry, which must follow its pupil when rows come or go.
 * @param {Path[]} scopes
 * @param {(number | undefined)[]} places For each pupil of the old list, the place in the new one.
 * @returns {Edit[]}
 */
function movedRerolls(scopes, places) {
  return entries().flatMap((_, index) => {
    const scope = ["pages", index];
    const isSame = isInUse(fileWithKeys(effective(scope, "roster")).same_maze);
    const [count, old] = [Number(effective(scope, "count")) || 1, listOf(effective(scope, "reroll"))];
    const value = old.flatMap((each) => {
      const place = places[Math.floor((Number(each) - 1) / count)];
      return place === undefined ? [] : `${place * count + ((Number(each) - 1) % count) + 1}`;
    });
    if (isSame || !scopes.map(String).includes(sourceOf(index)) || String(value) === String(old)) return [];
    return { do: value.length ? "set" : "remove", path: [...scope, "reroll"], value };
  });
}

/** @param {Path[]} scopes The classes of the entries that get their list from none of these. */
function classesOutside(scopes) {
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
  const named = fileWithKeys(effective(scope, "roster"));
  let news = "";
  /** @param {Confirmed} confirmed */
  function edits({ value, pupils, levels, places, isForAll }) {
    const changed = isShared && isForAll ? naming() : [scope];
    // Another entry may take its levels from another column of the same list.
    const rosters = changed.map((each) => {
      const own = columnsOf(effective(each, "roster"));
      const differs = places && String(own) !== String(columnsOf(named));
      return withRoster(each, differs ? { file: value.file, ...Object.fromEntries(own) } : value);
    });
    // A list's own levels are read only if the config names them.
    const owner = isMapping(mappingAt(scope).levels) || !effective(scope, "levels") ? scope : ["defaults"];
    /** @type {Edit[]} */
    const added = levels.map((name) => ({ do: "set", path: [...owner, "levels", name], value: {} }));
    const stale = store.preview.isOutdated
      ? []
      : withoutStaleLevels(owner, [{ pupils }, ...classesOutside(changed)]);
    news = say("class.kept", { file: textOf(value.file) });
    if (levels.length) news += ` ${say("class.give_work", { levels: levels.join(", ") })}`;
    return [...rosters, ...(places ? movedRerolls(changed, places) : []), ...stale, ...added];
  }
  return changeAfter(askForTable(CLASS, named, dropped, isShared), edits, () => notify(news));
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
    const pupils = say("count.pupil", { count: names.length });
    const listed = names.length ? say("class.listed", { pupils, file }) : file;
    const title = isSet ? listed : say("class.unset");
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
    const remove = tool("close", say("class.remove_level", { level: levelName(name) }), () => change(edits));
    return make(
      "div",
      { class: "joined" },
      button("button small", () => open(name), say("class.work", { level: levelName(name) })),
      remove,
    );
  }
  async function add() {
    const name = await pick({
      title: say("class.new_level"),
      typed: { label: say("class.level_name"), example: say("class.example_level") },
    });
    if (typeof name === "string") await open(name);
  }
  return live(make("div", { class: "levels", role: "group", ...named }), (group) => {
    const listed = new Set(classAt(slot.path())?.pupils.map((each) => each.level));
    const unwritten = [...listed].filter((name) => name && !written().includes(keyName(name)));
    fill(group, [written().map(levelName), unwritten], () => [
      ...written().map(row),
      ...unwritten.map((name) => button("link", () => open(name), say("class.own_work", { level: name }))),
      button("link", add, say("class.add_level")),
    ]);
  });
}
