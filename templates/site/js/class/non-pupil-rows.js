// Which rows of a list are titles, totals, marks, staff or repeats.
"use strict";

/**
 * Below the top of a list this is stricter, since Grade and Register are also surnames.
 * @type {(cells: string[], isAtTop: boolean, words: ListWords) => boolean}
 */
function isTitle(cells, isAtTop, words) {
  const [first, ...others] = filled(cells);
  if (filled(cells).every((cell) => words.is("heading", cell))) return true;
  if (words.is("summary", first)) return !others.some((cell) => words.couldBeName(cell));
  if (words.is("figures", first) && !words.is("mayBeFigures", first))
    return !others.some((cell) => cell.includes("@"));
  if (others.length) return isAtTop && (words.roleOf(first) === "other" || first.endsWith(":"));
  const isPlain = isAtTop || words.is("title", first.split(" ")[0]) || /\d/.test(first);
  return first.endsWith(":") || (isPlain && words.is("title", bareName(first)));
}

/** @type {(cells: string[], words: ListWords) => boolean} */
function isSurelyHeader(cells, words) {
  return cells.some(
    (cell) => isNaming(words.roleOf(cell)) && !words.is("usualHeader", cell) && !words.is("pupilRole", cell),
  );
}

/** @type {(lines: string[][], header: string[], words: ListWords) => Set<string[]>} */
function withoutTitles(lines, header, words) {
  const body = new Set();
  lines.forEach((cells, at) => {
    const isHeader = cells.join() === header.join() || isSurelyHeader(cells, words);
    const opensTable =
      header.length > cells.length && /^\d/.test(cells[0]) && isSurelyHeader(lines[at + 1] ?? [], words);
    if (!(isHeader || opensTable || isTitle(cells, !header.length && !body.size, words))) body.add(cells);
  });
  return body;
}

/**
 * Gives the rows to tick, and the names that could be pupils or marks.
 * @param {string[][]} lines Those below the header, empty ones too.
 * @param {Set<string[]>} body Those that are no titles.
 * @param {ListColumn[]} columns
 * @param {ListWords} words
 */
function pupilRows(lines, body, columns, words) {
  const roles = columns.map(({ role }) => role);
  const include = columns.findIndex(({ heading }) => plainWords(heading) === "include");
  const posts = columns.findIndex((each) => each.role === "ignore" && holdsPosts(each, words));
  const pupils = lines.map((cells) => (body.has(cells) ? pupilsIn(cells, roles, words)[0] : undefined));
  const people = pupils.map((pupil) => pupil && !words.is("mayBeFigures", pupil.name));
  const firstAddress = lines.findIndex((cells) => cells.join().includes("@"));
  const [seen, ticked, doubtful] = [new Set(), new Set(), new Set()];
  let [isUnderStaff, isLaterTable] = [false, false];
  lines.forEach((cells, at) => {
    const isAmongPeople = people.indexOf(true) <= at && at <= people.lastIndexOf(true);
    if (!body.has(cells)) {
      // Google Classroom opens with titles and averages, and only its pupils have addresses.
      if (at + 1 === firstAddress && words.is("figures", cells[0])) ticked.clear();
      isUnderStaff = words.is("staffHeading", cells.join(" "));
      isLaterTable ||=
        isSurelyHeader(cells, words) && cells.join() !== columns.map(({ heading }) => heading).join();
      return;
    }
    // A row among the pupils that has lost its name stays ticked, and the table asks for the name.
    if (!pupils[at]) return void (isAmongPeople && ticked.add(cells));
    const { name, id } = pupils[at];
    const identity = id || cells.find((cell) => cell.includes("@"));
    // A log of visits, or a report's later table, lists everybody again.
    const isLog = isLaterTable || cells.some((cell) => words.is("visit", cell, cell));
    const isRepeat = isLog ? seen.has(name) : identity && seen.has(`${name} ${identity}`);
    seen.add(name).add(`${name} ${identity}`);
    const isStaff =
      isUnderStaff ||
      words.is("honorific", name, name) ||
      [name, ...cells.filter((cell) => cell.includes(name))].some((each) =>
        words.is("markedStaff", each, each.toLowerCase()),
      ) ||
      (cells[posts] ?? "").split(",").every((post) => words.is("staffRole", post));
    const mayBeMarks = !people[at] && !isAmongPeople && !identity && /\d/.test(filled(cells).slice(1).join());
    const isMarks = mayBeMarks && (!words.is("givenName", name) || (at > 0 && !ticked.has(lines[at - 1])));
    const isOut = !words.couldBeName(name) || isRepeat || isStaff || isMarks || words.is("testAccount", name);
    const said = plainWords(cells[include] ?? "");
    if (["yes", "true"].includes(said) || !(isOut || ["no", "false"].includes(said))) ticked.add(cells);
    if (mayBeMarks && !isMarks) doubtful.add(name);
  });
  return { ticked, doubtful: [...doubtful].join(" · ") };
}

/**
 * It takes heading and content, since "Role" may cast a play.
 * @type {(column: ListColumn, words: ListWords) => boolean}
 */
function holdsPosts(column, words) {
  /** @param {string} post */
  const isPost = (post) => words.is("staffRole", post) || words.is("pupilRole", post);
  return words.is("roleHeader", column.heading) && mostly(column, (value) => value.split(",").some(isPost));
}
