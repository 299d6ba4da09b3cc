// Pasted text as rows of cells, without the quotes round them.
"use strict";

const MAIL_ADDRESS = / ?<[^<>\s]+@[^<>\s]+>[,;]?/g;
const NUMBER_WITHIN_LINE = /[,;]? (?=\d{1,3}[.)] ?\p{L})/u;
const SUFFIX_AFTER_COMMA = /, ?(?=(?:[JS]r\.?|II|III|IV)(?:[,\t;]|$))/g;
const QUOTED_CELL = /(^|[\t,;])"(?:[^"]|"")*"(?=[\t,;]|$)/gm;
const TYPED_LEVEL = /^(.+?)(?: [-–—] |: | \()([^()]+)\)?$/;

/** @param {string[]} cells */
const filled = (cells) => cells.filter(Boolean);

/**
 * Joiners stay, since Persian and Indic names are spelled with them.
 * @param {string} text
 */
function tidyText(text) {
  const seen = text.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "");
  return seen.normalize("NFC").replace(/[^\S\t\n]+/g, " ");
}

/** @param {string} text */
function pastedLines(text) {
  return tidyText(text.replace(/\r\n?|[\v\f\u0085\u2028\u2029、]/g, "\n"))
    .replace(/^sep=.\n/, "")
    .replace(QUOTED_CELL, (cell) => cell.replaceAll("\n", " "))
    .replace(/[，،] ?/g, ", ")
    .replace(/[；؛]/g, ";")
    .replace(MAIL_ADDRESS, "\n")
    .split("\n")
    .flatMap((line) => (/^ ?\d/.test(line) ? line.split(NUMBER_WITHIN_LINE) : line))
    .map((line) => line.replace(/^ ?(?:To|Cc|An|À|Para) ?: /, "").replace(SUFFIX_AFTER_COMMA, " "))
    .map((line) => (/[\p{L}\p{N}]/u.test(line) ? line : ""));
}

/**
 * A separator within quotes divides nothing.
 * @param {string} line
 * @param {string} separator
 */
function cellsOf(line, separator) {
  const cells = [""];
  for (const [piece] of line.matchAll(/"[^"\t]*"|[^]/g)) {
    if (piece === separator) cells.push("");
    else cells[cells.length - 1] += piece;
  }
  return cells.map((cell) =>
    cell
      .replace(/\p{Cc}/gu, " ")
      .trim()
      .replace(/^=?["“„](.*)["”“]$|^'(.*)'$/, "$1$2")
      .replaceAll('""', '"')
      .replace(/^[,; ]+|[,; ]+$/g, ""),
  );
}

/**
 * A comma comes last among the separators, since it also turns up inside names.
 * @param {string} text
 * @param {ListWords} words
 */
function pastedRows(text, words) {
  const lines = pastedLines(text);
  const separators = ["\t", ";", "|", ","];
  const counts = separators.map(
    (each) => lines.filter((line) => filled(cellsOf(line, each)).length > 1).length,
  );
  const separator = separators.find((_, at) => 2 * counts[at] > Math.max(...counts)) ?? ",";
  const rows = lines.map((line) => {
    const cells = cellsOf(line, separator);
    const [, name, level = ""] = (cells.length === 1 && TYPED_LEVEL.exec(cells[0])) || [];
    return words.levelOf(level) ? [name, level] : cells;
  });
  // People write a space after a comma, and programs write none.
  const isTyped = separator === "," && lines.every((line) => !/,\S/.test(line));
  return { rows, isTyped, separator };
}
