// A chapter's heading is written in its first entry, but belongs to all of them. When that entry goes or
// another comes before it, the heading is handed on. A chapter of one entry keeps its heading with it.
import { entries } from "./values.js";

/**
 * @param {number} from
 * @param {number} to
 * @returns {Edit[]}
 */
function handOn(from, to) {
  return [
    { do: "set", path: ["pages", to, "chapter"], value: entries()[from].chapter },
    { do: "remove", path: ["pages", from, "chapter"] },
  ];
}

/** @param {number} at */
function opensChapter(at) {
  return "chapter" in entries()[at];
}

/** @param {number} at */
function leaveHeading(at) {
  return opensChapter(at) && at + 1 < entries().length && !opensChapter(at + 1) ? handOn(at, at + 1) : [];
}

/**
 * @param {number} at
 * @returns {Edit[]}
 */
export function removeEdits(at) {
  return [...leaveHeading(at), { do: "remove", path: ["pages", at] }];
}

/**
 * An entry that moves up to the place of a chapter's first becomes its first.
 * @param {number} from
 * @param {number} to
 * @returns {Edit[]}
 */
export function moveEdits(from, to) {
  if (from === to) return [];
  const left = leaveHeading(from);
  const joins = to < from && opensChapter(to) && (left.length > 0 || !opensChapter(from));
  return [...left, ...(joins ? handOn(to, from) : []), { do: "move", path: ["pages", from], to }];
}
