// Make your own: from the form to a maze that can be played, saved and printed.
"use strict";

/** Past this, a class set's corridors are thinner than a pencil's line. */
const LARGEST_CLASS_SIDE = 100;
const SETTLE_MS = 120;

class Maker {
  /** @param {{engine: string, levels: Record<string, Level>}} data */
  constructor({ engine, levels }) {
    this.levels = levels;
    this.background = new Background(engine);
    this.printRoom = new Background(engine);
    this.form = element("#recipe", HTMLFormElement);
    this.answerSwitch = element("#show-answer", HTMLInputElement);
    this.sheets = element("#sheets", HTMLElement);
    /** @type {Puzzle | null} */
    this.puzzle = null;
    /** @type {Game | null} */
    this.game = null;
    this.view = [0, 0, 1, 1];
    this.repaint = 0;
    /** What was last asked for, so that leaving a field unchanged does not restart the game. */
    this.asked = "";

    element("#seed", HTMLInputElement).value = freshSeed();
    const refused = readAddress(this.form);
    this.listenToForm();
    this.listenToButtons();
    this.make();
    setText("#problem", refused);
  }

  listenToForm() {
    const [slider, columns, rows] = ["#size", "#columns", "#rows"].map((id) => element(id, HTMLInputElement));
    const placeSlider = () => (slider.value = String(Math.max(+columns.value, +rows.value)));
    let settling = 0;
    placeSlider();
    this.form.addEventListener("input", ({ target }) => {
      if (target === slider) columns.value = rows.value = slider.value;
      else placeSlider();
      clearTimeout(settling);
      settling = setTimeout(() => this.make(), SETTLE_MS);
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.make();
      element("#stage", HTMLElement).focus();
    });
    for (const button of ["#new-seed", "#another"]) {
      onClick(button, () => {
        element("#seed", HTMLInputElement).value = freshSeed();
        this.make();
      });
    }
  }

  listenToButtons() {
    onClick("#save-svg", () => this.puzzle && saveSvg(this.puzzle, this.answerSwitch.checked));
    onClick("#save-png", () => this.puzzle && savePng(this.puzzle, this.answerSwitch.checked));
    onClick("#print", () => {
      this.sheets.replaceChildren();
      print();
    });
    onClick("#copy", async () => {
      getSelection()?.selectAllChildren(element("#yaml", HTMLElement));
      // Without the clipboard, as on plain http, the text is at least selected.
      const copied = navigator.clipboard?.writeText(element("#yaml", HTMLElement).textContent ?? "");
      await copied
        ?.then(() => setText("#copy span", "Copied"))
        .catch(() => setText("#copy span", "Selected"));
    });
    element("#class-set", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.printClassSet();
    });
    this.answerSwitch.addEventListener("change", () => this.showAnswer());
    addEventListener("themechange", () => this.paint());
    // Here, and not on the button, so that the browser's own Print gives the sheet too.
    addEventListener("beforeprint", () => {
      if (!this.puzzle || this.sheets.children.length) return;
      this.sheets.append(puzzleSheet(this.puzzle, "Maze", this.answerSwitch.checked));
    });
    addEventListener("afterprint", () => this.sheets.replaceChildren());
  }

  async make() {
    const problem = formProblem(this.form);
    setText("#problem", problem);
    if (problem) return;
    const { columns, rows, generator, difficulty, seed } = formValues(this.form);
    const recipe = { columns: +columns, rows: +rows, generator, difficulty, seed: seed.trim() };
    if (this.asked === JSON.stringify(recipe)) return;
    this.asked = JSON.stringify(recipe);
    writeAddress(this.form);
    setText(
      "#generator-note",
      element("#generator", HTMLSelectElement).selectedOptions[0].dataset.note ?? "",
    );
    const stage = withAttributes(element("#stage", HTMLElement), { "aria-busy": "true" });
    try {
      await this.background.run("puzzle", { recipe, level: this.levels[difficulty] }, (made) =>
        this.show(made),
      );
    } catch (error) {
      setText("#problem", `The maze could not be made: ${error}`);
    }
    stage.setAttribute("aria-busy", "false");
  }

  /** @param {Puzzle & {onTarget: boolean}} puzzle */
  show(puzzle) {
    const { columns, rows, difficulty } = puzzle.recipe;
    const board = boardFromPuzzle(puzzle);
    this.puzzle = puzzle;
    element("#stage", HTMLElement).style.setProperty("--aspect", String(board.box[2] / board.box[3]));
    if (this.game) this.game.load(board);
    else this.game = new Game(board, (view) => this.paint(view));
    this.showAnswer();
    setText("#yaml", recipeYaml(puzzle.recipe));
    setText("#copy span", "Copy");
    setText("#fact-cells", grouped(columns * rows));
    setText("#fact-effort", grouped(puzzle.effort));
    setText("#fact-traps", grouped(puzzle.traps));
    if (!puzzle.onTarget)
      setText("#problem", `No maze that was tried is ${difficulty}; this is the nearest.`);
  }

  /** Several changes of view in one frame cost one painting. */
  paint(view = this.view) {
    this.view = view;
    cancelAnimationFrame(this.repaint);
    this.repaint = requestAnimationFrame(() => {
      const context = sharpContext(element("#maze-layer", HTMLCanvasElement));
      if (this.puzzle) paintPuzzle(context, this.puzzle, this.view, themeColor("--wall"));
    });
  }

  showAnswer() {
    const path = this.puzzle && this.answerSwitch.checked ? answerPath(this.puzzle) : "";
    element("#answer-line", Element).setAttribute("d", path);
  }

  async printClassSet() {
    if (!this.puzzle) return;
    const { recipe } = this.puzzle;
    /** @param {string} text */
    const say = (text) => setText("#class-status", text);
    const problem = formProblem(element("#class-set", HTMLFormElement));
    if (problem) return say(problem);
    if (Math.max(recipe.columns, recipe.rows) > LARGEST_CLASS_SIDE) {
      return say(`A class set goes up to ${LARGEST_CLASS_SIDE} cells a side; choose a smaller size.`);
    }
    const count = element("#pupils", HTMLInputElement).valueAsNumber;
    /** @type {Puzzle[]} */
    const puzzles = [];
    say("Making the sheets…");
    await this.printRoom.run("classSet", { recipe, level: this.levels[recipe.difficulty], count }, (puzzle) =>
      say(`Made ${puzzles.push(puzzle)} of ${count}…`),
    );
    if (puzzles.length < count) {
      return say(`Only ${puzzles.length} different, equally hard mazes turned up; choose a larger size.`);
    }
    this.sheets.replaceChildren(...classSetSheets(puzzles));
    say(`${count} sheets and their key are ready.`);
    print();
  }
}

new Maker(pageData());
