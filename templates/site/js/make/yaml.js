// The lines of a config that give the same maze. A config tidies its seeds, so this page must too.
"use strict";

const LONGEST_BOOK_SEED = 200;
// eslint-disable-next-line no-control-regex -- Python counts these four separators as spaces
const BREAKING_SPACES = /(?:(?![\xa0\u202f])[\p{White_Space}\x1c-\x1f])+/gu;
const OUTER_QUOTES = /^[“”„‘’«» \xa0\u202f]+|[“”„‘’«» \xa0\u202f]+$/g;

/**
 * A seed that `parse_seed` in mazebook/core/values.py leaves as it is. It may be empty.
 * @param {string} text
 */
function bookSeed(text) {
  const plain = text
    .replace(BREAKING_SPACES, " ")
    .replace(/[\p{Cc}\p{Cs}]/gu, "")
    .replace(/ +/g, " ")
    .normalize("NFC");
  return [...plain].slice(0, LONGEST_BOOK_SEED).join("").replace(OUTER_QUOTES, "");
}

/**
 * In quotes. What a config's reader would refuse, or mend as a slip of the pen, is spelled by its number.
 * @param {string} seed
 */
function seedYaml(seed) {
  return JSON.stringify(seed).replace(/(?! )[\p{C}\p{Z}]|#(?=[0-9a-f]{3})/giu, (character) => {
    const digits = Number(character.codePointAt(0)).toString(16);
    return digits.length > 4 ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
  });
}

/** @param {Recipe} recipe */
function recipeYaml({ columns, rows, generator, difficulty, fair, seed }) {
  const lines = [`size: ${columns}x${rows}`, `generator: ${generator}`, `difficulty: ${difficulty}`];
  return `pages:\n  - ${[...lines, `fair: ${Boolean(fair)}`, `seed: ${seedYaml(seed)}`].join("\n    ")}\n`;
}

/**
 * No config can hold a link's untidy seed, so its maze has no YAML.
 * @param {Recipe} [recipe] Without one, the last maze's lines fade with it, and cannot be copied.
 */
function showYaml(recipe) {
  const fitsBook = Boolean(recipe && recipe.seed === bookSeed(recipe.seed));
  setText("#copy span", say("make.copy"));
  element("#copy", HTMLButtonElement).disabled = element("#yaml", HTMLElement).inert = !fitsBook;
  if (!recipe) return;
  setText("#yaml", fitsBook ? recipeYaml(recipe) : "");
  document.querySelector("#odd-seed")?.toggleAttribute("hidden", fitsBook);
}

async function copyYaml() {
  const yaml = element("#yaml", HTMLElement);
  getSelection()?.selectAllChildren(yaml);
  try {
    await navigator.clipboard.writeText(yaml.textContent ?? "");
    setText("#copy span", say("make.copied"));
  } catch {
    // Without the clipboard, as on plain http, the text is at least selected.
    setText("#copy span", say("make.selected"));
  }
}
