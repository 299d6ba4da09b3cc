// The likeliest reading of a pasted list. A row that seems to be no pupil is unticked, and never dropped.
"use strict";

/**
 * @typedef {{cells: string[], isPupil: boolean, isHeader: boolean}} ListRow
 * @typedef {{roles: Role[], rows: ListRow[], doubts: string[]}} Reading
 */

const ROWS_SEARCHED = 20;
const TWO_SURNAMES = /^((?:\p{Ll}+ )*\p{Lu}[^ ,]* (?:\p{Ll}+ )*\p{Lu}[^ ,]*) (?=[^,]+$)/u;

/** @type {(text: string, words: ListWords) => Reading} */
function readClassList(text, words) {
  const { rows, separator, isTyped } = pastedRows(text, words);
  const top = headerAmong(rows.slice(0, ROWS_SEARCHED), words);
  const [header, below] = stacked(rows[top] ?? [], rows.slice(top + 1), words);
  const lines = header.length > 1 ? below : asColumn(below, separator, words);
  const body = withoutTitles(lines, header, words);
  const width = lines.reduce((most, cells) => Math.max(most, cells.length), header.length);
  /** @type {ListColumn[]} */
  const columns = Array.from({ length: width }, (_, at) => ({
    // One heading above "Smith, Anna" is for both of its parts.
    heading: isTyped && header.length === 1 && width > 1 ? "" : (header[at] ?? ""),
    values: filled([...body].map((cells) => cells[at])),
    role: "ignore",
  }));
  const used = columns.filter(({ values }) => values.length);
  const doubt = assignRoles(used, words, isTyped);
  const roles = columns.map(({ role }) => role);
  const naming = roles.findIndex((role) => isNaming(role) && role !== "first");
  const hasTwoSurnames = roles[naming] === "turned" && /apellidos/i.test(header[naming] ?? "");
  for (const cells of body) {
    // A name that is typed below a pasted table belongs in the column for names.
    if (cells.length === 1 && naming > 0) cells.unshift(...Array(naming).fill(""));
    if (hasTwoSurnames && cells[naming]) cells[naming] = cells[naming].replace(TWO_SURNAMES, "$1, ");
  }
  const { ticked, doubtful } = pupilRows(lines, body, columns, words);
  const shown = [...rows.slice(0, Math.max(top, 0)), header, ...lines].filter((cells) => cells.some(Boolean));
  return {
    roles,
    rows: shown.map((cells) => ({ cells, isPupil: ticked.has(cells), isHeader: cells === header })),
    doubts: filled([doubt, doubtful && say("class.check_marks", { names: doubtful })]),
  };
}

/**
 * Grace Child is somebody, and "Student" may be a row's role, so such a word needs a second sign.
 * @type {(rows: string[][], words: ListWords) => number}
 */
function headerAmong(rows, words) {
  return rows.findIndex((cells, at) => {
    const word = cells.find((cell) => isNaming(words.roleOf(cell)));
    if (!word || rows[at + 1]?.includes(word) || rows[at - 1]?.includes(word)) return false;
    const isFirst = filled(cells).length === 1 || (at === 0 && cells[0] === word);
    return isFirst || isSurelyHeader(cells, words) || cells.filter((cell) => words.roleOf(cell)).length > 1;
  });
}

/**
 * Under "No, Name, No, Name" the class is in two halves, and the second goes below the first.
 * @type {(header: string[], rows: string[][], words: ListWords) => [string[], string[][]]}
 */
function stacked(header, rows, words) {
  const first = header.findIndex((cell) => isNaming(words.roleOf(cell)));
  const width = header.indexOf(header[first], first + 1) - first;
  if (first < 0 || width < 1 || header.some((cell, at) => cell && cell !== header[at % width]))
    return [header, rows];
  const halves = header.flatMap((_, at) =>
    at % width ? [] : rows.map((cells) => cells.slice(at, at + width)),
  );
  return [header.slice(0, width), halves.filter((cells) => /\p{L}/u.test(cells.join("")))];
}

/**
 * One line of names, such as "Class 4B: Anna, Ben and Cara.", becomes a row for each.
 * @type {(rows: string[][], separator: string, words: ListWords) => string[][]}
 */
function asColumn(rows, separator, words) {
  const [line, ...others] = rows.filter((cells) => !isTitle(cells, false, words));
  if (!line || line.length < 2 || others.length) return rows;
  const sentence = filled(line)
    .join("\n")
    .replace(/(\p{Ll})\.$/u, "$1")
    .replace(": ", ":\n");
  const cells = sentence.split(/[ \n](?:and|y|et|und|&) (?=.*$)|\n/);
  const names = cells.filter((cell) => words.couldBeName(cell));
  const isSeveral = names.length > 2 || separator === ";" || names.every((name) => name.includes(" "));
  return names.length > 1 && isSeveral
    ? rows.flatMap((row) => (row === line ? cells.map((cell) => [cell]) : [row]))
    : rows;
}
