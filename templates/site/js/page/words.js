// The site's words and numbers in its language, as mazebook/core/words.py says them.
"use strict";

/** @type {{language: string, capitalNouns: boolean, messages: Record<string, string | undefined>}} */
const CATALOGUE = Reflect.get(self, "WORDS");
const PLURALS = new Intl.PluralRules(CATALOGUE.language);
const WHOLE_NUMBERS = new Intl.NumberFormat(CATALOGUE.language);
const DECIMAL_MARK = decimal(0, 1)[1];

/**
 * @param {string} key
 * @param {Record<string, string | number>} values `count` chooses between singular and plural.
 */
function say(key, values = {}) {
  const { messages } = CATALOGUE;
  const message =
    messages[key] ?? messages[`${key}.${PLURALS.select(Number(values.count))}`] ?? messages[`${key}.other`];
  if (message === undefined) throw new Error(`the site has no words for ${key}`);
  return message.replace(/\{(\w+)\}/g, (mark, name) => {
    const value = Object.hasOwn(values, name) ? values[name] : mark;
    return typeof value === "number" ? grouped(value) : value;
  });
}

/** @param {string} label */
function inSentence(label) {
  return CATALOGUE.capitalNouns ? label : label.toLowerCase();
}

/** @param {string} difficulty */
function levelWord(difficulty) {
  return inSentence(say(difficulty === "any" ? "make.any" : `book.${difficulty}`));
}

/** @param {number} value */
function grouped(value) {
  return WHOLE_NUMBERS.format(value);
}

/**
 * @param {number} value
 * @param {number} digits
 */
function decimal(value, digits) {
  return value.toLocaleString(CATALOGUE.language, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/**
 * @param {number} share
 * @param {number} maximumFractionDigits
 */
function percent(share, maximumFractionDigits, minimumFractionDigits = 0) {
  return share.toLocaleString(CATALOGUE.language, {
    style: "percent",
    minimumFractionDigits,
    maximumFractionDigits,
  });
}
