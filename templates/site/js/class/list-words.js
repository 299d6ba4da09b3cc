// What the words of a list mean. The patterns are Python's, from `patterns()` in
// mazebook/config/roster/words.py.
"use strict";

/**
 * @typedef {{kinds: Record<string, string>, roles: [string, string][], levels: Record<string, string>}}
 *   ListPatterns
 */

/** @param {string} text Gives its lower-case words, without accents or punctuation. */
function plainWords(text) {
  const bare = text.slice(0, 200).normalize("NFKD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase();
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).join(" ");
}

class ListWords {
  /** @param {ListPatterns} patterns */
  constructor({ kinds, roles, levels }) {
    this.kinds = Object.fromEntries(
      Object.entries(kinds).map(([kind, source]) => [kind, new RegExp(source, "g")]),
    );
    this.roles = roles.map(([role, source]) => ({ role, pattern: new RegExp(`^(?:${source})$`) }));
    this.levels = new Map(Object.entries(levels));
  }

  /** @type {(kind: string, text: string, form?: string) => boolean} */
  is = (kind, text, form = plainWords(text)) => form.search(this.kinds[kind]) >= 0;

  /** @param {string} text Gives the difficulty that a level such as "Support" stands for, or else "". */
  levelOf(text) {
    return this.levels.get(plainWords(text)) ?? "";
  }

  /**
   * @param {string} text A name has letters, and is no address, date, code or level. "Sam 2" may be
   *   somebody.
   */
  couldBeName(text) {
    return (
      /\p{L}/u.test(text) && !/@|:\/\/|\d{3}|^\d+\p{L}?$|^\p{L}{1,2}\d+$/u.test(text) && !this.levelOf(text)
    );
  }

  /** @param {string} heading Gives a `Role`, "nickname" or "other", or "" if the heading is unknown. */
  roleOf(heading) {
    const words = plainWords(heading.replace(/\(.*\)/, ""));
    const forms = [
      words,
      words.replaceAll(" ", ""),
      words.replace(this.kinds.filler, "").replaceAll(" ", ""),
    ];
    return this.roles.find(({ pattern }) => forms.some((form) => pattern.test(form)))?.role ?? "";
  }
}
