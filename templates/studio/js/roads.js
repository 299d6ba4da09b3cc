// A world or a grid of roads rules out some keys, and so does leaving one. Choosing either takes those keys away.
import { quotedList } from "./dom.js";
import { notify } from "./notices.js";
import { setup } from "./store.js";
import {
  entries,
  groundIn,
  isInUse,
  isMapping,
  keysOfKinds,
  kindsOf,
  listOf,
  mappingAt,
  scopesOver,
  textOf,
  without,
} from "./values.js";

/** A world lets an entry set these colours. */
const OWN_COLORS = ["answer", "accent"];

/** @param {Value} sizes Such as 12, 12x16 or 8x10..20x25, or a list of them. */
function suitsRoads(sizes) {
  const { leastSide, places } = setup.roads;
  return textOf(sizes)
    .split(/\.{2,}|…|,/)
    .every((size) => {
      const [columns, rows = columns] = (size.match(/\d+/g) ?? []).map(Number);
      return (
        Math.min(columns, rows) >= leastSide && columns * rows >= places[0] && columns * rows <= places[1]
      );
    });
}

/**
 * The value with only those of its parts that are kept; undefined if none is left.
 * @param {Value} value
 * @param {(part: string) => boolean} isKept
 * @returns {Value | undefined}
 */
function withParts(value, isKept) {
  if (Array.isArray(value)) {
    const kept = value.flatMap((each) => withParts(each, isKept) ?? []);
    return kept.length ? kept : undefined;
  }
  if (!isMapping(value)) return value;
  const parts = Object.entries(value).filter(([part]) => isKept(part));
  return parts.length ? Object.fromEntries(parts) : undefined;
}

/**
 * What can stay of a written value.
 * @param {string} key
 * @param {Value} value
 * @param {{hasWorld: boolean, hasRoads: boolean}} ground
 * @returns {Value | undefined}
 */
function fitted(key, value, { hasWorld, hasRoads }) {
  if (key === "spot" && !hasWorld) return undefined;
  if (!hasRoads) return value;
  if (setup.roads.withWalls.includes(key)) return undefined;
  if (key === "grid" && hasWorld) return undefined;
  if (key === "size" && !suitsRoads(value)) return undefined;
  if (
    key === "effort" &&
    textOf(value)
      .match(/\d+/g)
      ?.some((each) => +each > setup.roads.mostEffort)
  )
    return undefined;
  if (key === "difficulty") return JSON.parse(JSON.stringify(value).replace(/fiendish/gi, "expert"));
  if (key === "markers") return value === "none" ? undefined : withParts(value, (part) => part !== "size");
  return key === "colors" && hasWorld ? withParts(value, (part) => OWN_COLORS.includes(part)) : value;
}

/**
 * The scope, and every entry and level that takes its keys from it.
 * @param {Path} scope
 * @returns {Path[]}
 */
function scopesUnder(scope) {
  if (scope[0] === "defaults") return [scope, ...entries().flatMap((_, at) => scopesUnder(["pages", at]))];
  return [scope, ...Object.keys(mappingAt([...scope, "levels"])).map((level) => [...scope, "levels", level])];
}

/**
 * The edits that keep the config sound when a key gets this value.
 * @param {Path} scope
 * @param {string} key
 * @param {Value | undefined} value
 * @returns {Edit[]}
 */
export function fittedToGround(scope, key, value) {
  if (!scope.length || !["world", "grid"].includes(key)) return [];
  const changed =
    value === undefined ? without(mappingAt(scope), key) : { ...mappingAt(scope), [key]: value };
  const after = (/** @type {Path} */ each) => (String(each) === String(scope) ? changed : mappingAt(each));
  const labels = new Set();
  const edits = scopesUnder(scope).flatMap((each) => {
    const [ground, before] = [after, mappingAt].map((read) => groundIn(scopesOver(each).map(read)));
    const isSame = String(Object.values(ground)) === String(Object.values(before));
    if ((isSame && each !== scope) || !keysOfKinds(kindsOf(each)).has("world")) return [];
    return Object.entries(after(each)).flatMap(([name, written]) => {
      const kept = each === scope && name === key ? written : fitted(name, written, ground);
      if (JSON.stringify(kept) === JSON.stringify(written)) return [];
      labels.add(setup.entry.flatMap((section) => section.fields).find((field) => field.key === name)?.label);
      const path = [...each, name];
      return /** @type {Edit} */ (
        kept === undefined ? { do: "remove", path } : { do: "set", path, value: kept }
      );
    });
  });
  const why = key === "world" && listOf(value).some(isInUse) ? "form.world_lacks" : "form.choice_lacks";
  if (labels.size) notify(say(why, { labels: quotedList([...labels]), count: labels.size }));
  return edits;
}
