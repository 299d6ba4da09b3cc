// The pupils in a row of the table: the name that is printed, and the part of it that they are greeted by.
"use strict";

/** @typedef {{name: string, given: string, level: string, id: string}} Pupil */

/** Past this it is a sentence. */
const LONGEST_NAME = 120;
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー・ ]+$/u;
const VIETNAMESE = /[đơư\u1ea0-\u1ef9]|Văn /i;
/** This is "LE GALL Marie", but not "AJ Smith" or "JRR Tolkien", who have initials. */
const SURNAME_IN_CAPITALS = /^(?:\p{Lu}+[ '’-])*(?=\S*[AEIOUYÀ-Ý])\p{Lu}{3,}[\p{Lu}'’ -]* \p{Lu}\p{Ll}/u;
const LIST_MARK =
  /^(?:[-–—*•·▪◦●○■□☐✓✔\uf0b7]\s*|(?:[#(]?|[A-Z]{1,3}(?=\d{4}))\p{Nd}{1,12}(?:\s?[.):°ºª–-]+\s*|\s+)(?=[\p{L}"“]))+/u;
/** These open a surname, as in "de la Cruz Juan". */
const PARTICLES = /^(?:(?:l[ae]|d[aeiu]|de[lnr]|v[ao]n|[ae]l) )+(?=\S+ )/i;
const AFTER_NAME =
  / \(?\d{1,4}[./-]\d\d?[./-]\d{1,4}\)?$| \(?\d{5,}\)?$| \(?\S+@\S+$| \((?:guest|external|unverified)\)$/i;
/** A teacher's note is not for the sheet: "(nut allergy)", "- EAL" or a star. "(David)" is another name. */
const NOTE_ON_PUPIL =
  /(?<=\p{L}{2})(?: \((?:[a-z][^()]{2,}|[A-Z]{3,5})\)| [-–—] (?:[a-z].{2,}|[A-Z]{3,5})| ?\*+)$/u;

/**
 * A typed list has its numbers, bullets, birthdays and addresses in the same cell as the name.
 * @param {string} cell
 */
function bareName(cell) {
  const name = cell.trim().replace(LIST_MARK, "").replace(AFTER_NAME, "");
  return name.replace(NOTE_ON_PUPIL, "").slice(0, LONGEST_NAME);
}

/**
 * "Smith, Anna" is printed as Anna Smith. Without a comma, a name is printed as it is written.
 * @param {string} name
 * @param {boolean} isTurned Whether it opens with the surname.
 */
function fromWhole(name, isTurned) {
  const [family, ...given] = filled(name.split(/ ?, ?/));
  if (given.length) return fromParts(given.join(" "), family);
  if (EAST_ASIAN.test(name) || VIETNAMESE.test(name)) return { name, given: name };
  if (!isTurned && !SURNAME_IN_CAPITALS.test(name)) return { name, given: name.split(" ")[0] };
  const [, ...after] = name.replace(PARTICLES, "").split(" ");
  return { name, given: after.find((word) => /\p{Ll}/u.test(word)) ?? after[0] ?? name };
}

/**
 * @param {string} given
 * @param {string} family
 * @returns {{name: string, given: string}}
 */
function fromParts(given, family) {
  if (!given) return fromWhole(family, false);
  if (!EAST_ASIAN.test(given + family)) return { name: `${given} ${family}`.trim(), given };
  return { name: family.length > 1 ? `${family} ${given}` : family + given, given };
}

/**
 * Each column of whole names gives a pupil, as in a seating plan.
 * @param {string[]} cells
 * @param {Role[]} roles
 * @param {ListWords} words
 * @returns {Pupil[]}
 */
function pupilsIn(cells, roles, words) {
  /** @param {Role} role */
  const under = (role) => filled(cells.map((cell, at) => (roles[at] === role ? cell.trim() : "")));
  const [first, last] = [under("first"), under("last")].map((parts) => parts.map(bareName).join(" "));
  const wholes = [...under("name"), ...under("turned")].map((cell, at) => {
    const { name, given } = fromWhole(bareName(cell), at >= under("name").length);
    return { name: name.includes(last) ? name : `${name} ${last}`, given: first || given };
  });
  const level = words.is("noLevel", under("level").join(" ")) ? "" : under("level").join(" ");
  const people = wholes.length ? wholes : [fromParts(first, last)];
  return people.filter(({ name }) => name).map((each) => ({ ...each, level, id: under("id").join(" ") }));
}
