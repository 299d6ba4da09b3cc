// What each column of a list holds: by its heading, or else by its look.
"use strict";

/**
 * @typedef {"name" | "turned" | "first" | "last" | "level" | "id" | "ignore"} Role "turned" opens with the
 *   surname.
 */
/** @typedef {{heading: string, values: string[], role: Role}} ListColumn */

/** @param {string} role */
const isNaming = (role) => ["name", "turned", "first", "last", "nickname"].includes(role);
/** @type {(column: ListColumn, test: (value: string) => unknown) => boolean} */
const mostly = ({ values }, test) => 2 * values.filter(test).length > values.length;
/** @param {ListColumn} column */
const holdsWholeNames = (column) => mostly(column, (value) => bareName(value).includes(" "));

/** @type {(columns: ListColumn[], first: Role, others?: Role) => void} */
function setRoles(columns, first, others = first) {
  columns.forEach((column, at) => (column.role = at ? others : first));
}

/**
 * Gives each column its role, and says what the teacher should check, if anything.
 * @type {(columns: ListColumn[], words: ListWords, isTyped: boolean) => string}
 */
function assignRoles(columns, words, isTyped) {
  // Lone letters are marks or genders.
  const wordy = columns.filter(
    (column) =>
      ["", "last"].includes(words.roleOf(column.heading)) &&
      mostly(
        column,
        (value) => words.couldBeName(bareName(value)) && !/^([a-z]|(fe)?male|boy|girl)$/i.test(value),
      ) &&
      !holdsPosts(column, words),
  );
  // Groups are named after colours, or are a few words that come again. Surnames may too, beside first names.
  const groups = wordy.slice(1).filter(({ values }) => {
    const { size } = new Set(values);
    const areFew = size > 1 && size * (holdsWholeNames(wordy[0]) ? 1.5 : 2) <= values.length;
    return areFew || values.every((value) => words.is("color", value));
  });
  const names = wordy.filter((column) => !groups.includes(column));
  const doubt =
    namesByHeading(columns, words) ?? namesByLook(names.length ? names : columns.slice(0, 1), isTyped);
  for (const column of columns.filter(({ role }) => role === "name")) {
    // Among "DUPONT Marie" and her like, "LY Anna" has no initials.
    if (mostly(column, (value) => SURNAME_IN_CAPITALS.test(bareName(value)))) column.role = "turned";
  }
  const free = columns.filter(({ role }) => role === "ignore");
  const [level, id] = ["level", "id"].map((role) =>
    free.find(({ heading }) => words.roleOf(heading) === role),
  );
  const known = level ?? free.find((column) => mostly(column, (value) => words.levelOf(value)));
  const group = known ? undefined : groups.find(({ heading }) => !heading);
  const levels = known ?? group;
  if (levels) levels.role = "level";
  if (id) id.role = "id";
  return group ? say("class.check_columns") : doubt;
}

/**
 * Gives what to check, which may be "", or null if no heading is for names.
 * @type {(columns: ListColumn[], words: ListWords) => string | null}
 */
function namesByHeading(columns, words) {
  const lettered = columns.filter(({ values }) => /\p{L}/u.test(values.join()));
  const [wholes, firsts, lasts, nicknames] = [["name", "turned"], ["first"], ["last"], ["nickname"]].map(
    (roles) => lettered.filter(({ heading }) => roles.includes(words.roleOf(heading))),
  );
  const [[whole], [first], [part]] = [wholes, firsts, [...firsts, ...lasts]];
  const alike = wholes.filter(({ heading }) => heading === whole.heading);
  const isInWhole =
    whole && part && holdsWholeNames(whole) && mostly(part, (value) => whole.values.join().includes(value));
  if (first && lasts.length) setRoles([first, ...lasts], "first", "last");
  // "Name" is the surname beside "Vorname", and the first name beside "Surname".
  else if (whole && part && !isInWhole) setRoles(first ? [first, whole] : [whole, ...lasts], "first", "last");
  else if (whole) setRoles(alike, words.roleOf(whole.heading) === "turned" ? "turned" : "name");
  else if (first || nicknames.length) setRoles([first ?? nicknames[0]], "first");
  else return null;
  return (firsts.length || wholes.length) > 1 ? say("class.check_columns") : "";
}

/** @type {(columns: ListColumn[], isTyped: boolean) => string} */
function namesByLook(columns, isTyped) {
  const most = Math.max(...columns.map(({ values }) => new Set(values).size));
  // Names differ and fill their column, unless the lines were typed or are a seating plan.
  const found = columns.filter(({ values }) => {
    const mayBeShort = isTyped || values.every((value) => /^\p{Lu}.* \p{Lu}/u.test(value));
    return 2 * new Set(values).size > Math.min(most, mayBeShort ? values.length : most);
  });
  const [first, second] = found;
  const classmates = found.slice(1).filter((each) => areClassmates(first, each));
  if (found.length < 2) setRoles(found, "name");
  else if (isTyped && found.length === 2) setRoles(found, "last", "first");
  else if (isTyped || found.length > 3) setRoles(found, "name");
  else if (holdsWholeNames(first)) setRoles([first, ...classmates], "name");
  else setRoles(EAST_ASIAN.test(first.values[0]) ? [second, first] : [first, second], "first", "last");
  if (found.length < 2 || (isTyped && found.length === 2 && !holdsWholeNames(first))) return "";
  return say(
    found.length === 2 && first.role !== "name" && !isTyped ? "class.check_order" : "class.check_columns",
  );
}

/**
 * Whole names beside whole names are a seating plan, unless they have the same surnames, as parents do.
 * @type {(first: ListColumn, other: ListColumn) => boolean}
 */
function areClassmates(first, other) {
  const surnames = new Set(first.values.map((value) => value.split(" ").pop()));
  return holdsWholeNames(other) && !mostly(other, (value) => surnames.has(value.split(" ").pop()));
}
