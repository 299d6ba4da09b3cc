// A class set: made in the background, and kept until its settings change.
// It outlives `afterprint`, which iOS fires as its preview opens, before the pages have been drawn.
"use strict";

/** Past this, a class set's corridors are thinner than a pencil's line. */
const LARGEST_CLASS_SIDE = 100;

class ClassSet {
  /**
   * @param {string} engine
   * @param {Record<string, Level>} levels
   */
  constructor(engine, levels) {
    this.levels = levels;
    this.background = new Background(engine);
    this.form = element("#class-set", HTMLFormElement);
    this.status = element("#class-status", HTMLElement);
    this.invitation = this.status.textContent ?? "";
    /** @type {HTMLElement[]} */
    this.sheets = [];
    this.form.addEventListener("input", () => this.discard());
    document.querySelector("#cancel-set")?.addEventListener("click", () => {
      this.discard("The class set was cancelled.");
      element("button", HTMLElement, this.form).focus();
    });
  }

  /** @param {string} text */
  say(text, isMaking = false) {
    this.status.textContent = text;
    document.querySelector("#cancel-set")?.toggleAttribute("hidden", !isMaking);
  }

  discard(text = this.invitation) {
    this.background.stop();
    this.sheets = [];
    this.say(text);
  }

  /**
   * A set that is ready is printed again as it is.
   * @param {Recipe} recipe
   */
  async print(recipe) {
    if (this.sheets.length) return printSheets(this.sheets);
    const problem = formProblem(this.form);
    if (problem) return this.say(problem);
    if (Math.max(recipe.columns, recipe.rows) > LARGEST_CLASS_SIDE) {
      return this.say(`A class set goes up to ${LARGEST_CLASS_SIDE} cells a side; choose a smaller size.`);
    }
    const count = element("#pupils", HTMLInputElement).valueAsNumber;
    /** @type {Puzzle[]} */
    const puzzles = [];
    this.say("Making the sheets…", true);
    try {
      await this.background.run(
        "classSet",
        { recipe, level: this.levels[recipe.difficulty], count },
        (made) => this.say(`Made ${puzzles.push(made)} of ${count}…`, true),
      );
    } catch (error) {
      return this.discard(`The class set could not be made: ${error}`);
    }
    if (puzzles.length < count) {
      return this.say(
        `Only ${puzzles.length} different, equally hard mazes turned up; choose a larger size.`,
      );
    }
    this.sheets = classSetSheets(puzzles, recipe.seed);
    const unfair = puzzles.some((puzzle) => puzzle.flaw) ? " At this size, not all of them are fair." : "";
    this.say(`${count} sheets and their key are ready.${unfair} Press the button to print them again.`);
    printSheets(this.sheets);
  }
}
