// Sheets for a class: from the form to the preview and the printer. Nothing here is put in the
// address or stored.
"use strict";

const MOST_PUPILS = 200;
/** Gets the one sheet of an empty list, with a line to write a name on. */
const ANYBODY = { name: "", given: "", level: "", id: "" };

class Desk {
  /**
   * @param {{engine: string, levels: Record<string, Level>, listWords: ListPatterns, ages: Record<string,
   *   Age>}} data
   */
  constructor({ engine, levels, ages, listWords }) {
    const words = new ListWords(listWords);
    this.ages = ages;
    this.form = element("#class", HTMLFormElement);
    this.setName = element("#set-name", HTMLInputElement);
    this.stock = new Stock(engine, levels.any, () => this.show());
    this.roll = new Roll(words, () => this.show());
    this.levelAges = new LevelAges(words, Object.keys(ages).map(Number));
    /** @type {SheetSet | null} What the form asks for, once its mazes are made. */
    this.set = null;
    this.page = 0;
    this.pageCount = 1;
    this.isPrintWanted = false;
    element("#color", HTMLInputElement).checked = true;
    this.listen();
    this.startNewSet();
  }

  startNewSet() {
    this.setName.value = this.setName.placeholder = freshSeed();
    this.show();
  }

  listen() {
    pairPictures(this.form);
    element(".looks", HTMLElement).addEventListener("input", () => this.show());
    this.form.addEventListener("input", () => (this.isPrintWanted = false), { capture: true });
    this.form.addEventListener("submit", (event) => event.preventDefault());
    onClick("#page-back", () => this.turn(-1));
    onClick("#page-on", () => this.turn(1));
    onClick("#new-mazes", () => this.startNewSet());
    onClick("#print-class", () => {
      this.isPrintWanted = true;
      this.show();
    });
    // So that the browser's own Print gives the sheets too.
    addEventListener("beforeprint", () => this.layPages());
  }

  /**
   * The last page comes before the first, so the key is one step away.
   * @param {number} step
   */
  turn(step) {
    this.page = (this.page + step + this.pageCount) % this.pageCount;
    this.show();
  }

  show() {
    const { age, start, finish } = formValues(this.form);
    const seed = this.setName.value.trim().toLowerCase() || this.setName.placeholder;
    const pupils = this.roll.pupils.length ? this.roll.pupils : [ANYBODY];
    const isTooMany = this.roll.isTooLong || pupils.length > MOST_PUPILS;
    this.levelAges.offer(pupils, Number(age));
    const ages = pupils.map(({ level }) => this.ages[this.levelAges.of(level)]);
    const puzzles = isTooMany
      ? null
      : this.stock.puzzlesFor(pupils.map(({ name }, at) => pupilRecipe(seed, ages[at], name)));
    this.set = puzzles && {
      handouts: pupils.map((pupil, at) => ({ ...pupil, puzzle: puzzles[at], wallPt: ages[at].wallPt })),
      title: element("#heading", HTMLInputElement).value.trim() || say("class.usual_title"),
      pictures: [start, finish],
      inColor: element("#color", HTMLInputElement).checked,
      seed,
      ages: this.levelAges.inWords(),
    };
    if (this.set) this.pageCount = pageCountOf(this.set);
    this.page = Math.min(this.page, this.pageCount - 1);
    const problem = isTooMany ? say("class.too_many", { most: MOST_PUPILS }) : this.stock.failure;
    this.showOutcome(pupils.length, problem);
  }

  /**
   * @param {number} count
   * @param {string} problem
   */
  showOutcome(count, problem) {
    const { set, page, pageCount } = this;
    const preview = element("#preview", HTMLElement);
    if (set || problem) preview.replaceChildren(...(set ? [pageOfSet(set, page)] : []));
    preview.setAttribute("aria-busy", String(!set && !problem));
    setText("#class-problem", problem);
    setText("#page-number", say("class.page", { page: page + 1, total: pageCount }));
    element("#print-class", HTMLButtonElement).disabled = Boolean(problem);
    setText(
      "#print-class span",
      this.isPrintWanted && !set && !problem ? say("set.making") : say("class.print", { count }),
    );
    if (!(set && this.isPrintWanted)) return;
    this.isPrintWanted = false;
    this.layPages();
    print();
  }

  layPages() {
    const { set, pageCount } = this;
    const excuse = element("#class-problem", HTMLElement).textContent || say("set.making");
    const pages = set ? Array.from({ length: pageCount }, (_, index) => pageOfSet(set, index)) : [excuse];
    element("#worksheets", HTMLElement).replaceChildren(...pages);
  }
}

/**
 * The mouse brings its cheese, until the teacher has chosen a finish of their own.
 * @param {HTMLFormElement} form
 */
function pairPictures(form) {
  const [starts, finishes] = ["start", "finish"].map(
    (name) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(`[name=${name}]`)]),
  );
  let isChosen = false;
  for (const finish of finishes) finish.addEventListener("click", () => (isChosen = true));
  starts.forEach((start, index) =>
    start.addEventListener("input", () => {
      if (!isChosen) finishes[index].checked = true;
    }),
  );
}

whenChosen("class", () => new Desk(pageData()));
