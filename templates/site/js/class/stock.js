// Each pupil's maze, made in the background. It follows from the set, the age and the name, and
// from nothing else.
"use strict";

/** @typedef {{columns: number, rows: number, generator: string, wallPt: number}} Age */

/**
 * Capitals, punctuation and the order of words are left out, so "CLARKE, Amelia" is Amelia Clarke.
 * @param {string} name
 */
function nameKey(name) {
  const words =
    name
      .normalize("NFC")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.sort().join(" ");
}

/**
 * The seed holds a number in place of the name, so that the worker is told no names.
 * @param {string} set
 * @param {Age} age
 * @param {string} name
 * @returns {Recipe}
 */
function pupilRecipe(set, { columns, rows, generator }, name) {
  const seed = `${set}-${below(stream(nameKey(name)), 2 ** 48)}`;
  return { columns, rows, generator, difficulty: "any", fair: true, seed };
}

class Stock {
  /**
   * @param {string} engine
   * @param {Level} level
   * @param {() => void} changed
   */
  constructor(engine, level, changed) {
    this.background = new Background(engine);
    this.level = level;
    this.changed = changed;
    /** @type {Map<string, Puzzle>} These are the mazes that have been made, by their recipes. */
    this.made = new Map();
    this.failure = "";
  }

  /**
   * Gives a maze for each recipe, or else null, and calls `changed` once there is more to say.
   * @param {Recipe[]} recipes
   */
  puzzlesFor(recipes) {
    const puzzles = recipes.map((recipe) => this.made.get(JSON.stringify(recipe)));
    if (puzzles.every((puzzle) => puzzle !== undefined)) return puzzles;
    const missing = recipes.filter((_, index) => !puzzles[index]);
    if (!this.background.busy) this.order(missing);
    return null;
  }

  /** @param {Recipe[]} recipes */
  async order(recipes) {
    let next = 0;
    try {
      await this.background.run("pupilPuzzles", { recipes, level: this.level }, (puzzle) => {
        this.made.set(JSON.stringify(recipes[next++]), puzzle);
      });
    } catch (error) {
      this.failure = say("set.failed", { error: String(error) });
    }
    this.changed();
  }
}
