// A pupil's level chooses the age that their maze is for. Each level of the list has a menu of ages.
"use strict";

/** A level that has a known name begins this many years from the class's age. */
const YEARS_FROM_CLASS = new Map(Object.entries({ beginner: -2, easy: -1, hard: 1, expert: 2 }));

class LevelAges {
  /**
   * @param {ListWords} words
   * @param {number[]} ages
   */
  constructor(words, ages) {
    this.words = words;
    this.ages = ages;
    this.classAge = 0;
    /** @type {Map<string, number>} The teacher has put these levels so many years from the class's age. */
    this.chosen = new Map();
    /** @type {Map<string, HTMLElement>} Each level of the list has its labelled menu. */
    this.menus = new Map();
  }

  /** @param {string} level Empty for a pupil who has none. */
  of(level) {
    const years =
      this.chosen.get(level.toLowerCase()) ?? YEARS_FROM_CLASS.get(this.words.levelOf(level)) ?? 0;
    return Math.max(Math.min(...this.ages), Math.min(Math.max(...this.ages), this.classAge + years));
  }

  /**
   * @param {Pupil[]} pupils
   * @param {number} classAge
   */
  offer(pupils, classAge) {
    this.classAge = classAge;
    const levels = new Map(
      pupils.filter(({ level }) => level).map(({ level }) => [level.toLowerCase(), level]),
    );
    // Menus that are made again would lose the keyboard's focus.
    if ([...levels.keys()].join("\n") !== [...this.menus.keys()].join("\n")) {
      this.menus = new Map([...levels].map(([key, level]) => [key, this.menu(level)]));
      element("#level-ages div", HTMLElement).replaceChildren(...this.menus.values());
    }
    for (const [level, label] of this.menus)
      element("select", HTMLSelectElement, label).value = `${this.of(level)}`;
    element("#level-ages", HTMLElement).hidden = !levels.size;
  }

  /** @param {string} level */
  menu(level) {
    const label = copyOf("#level-age");
    const menu = element("select", HTMLSelectElement, label);
    setText("bdi", level, label);
    menu.addEventListener("input", () =>
      this.chosen.set(level.toLowerCase(), Number(menu.value) - this.classAge),
    );
    return label;
  }

  /** The key says this, so that its mazes can be made again. */
  inWords() {
    const levels = [...this.menus.values()].map(
      (label) => element("bdi", HTMLElement, label).textContent ?? "",
    );
    const others = levels.filter((level) => this.of(level) !== this.classAge);
    return [
      say("class.at_age", { age: this.classAge }),
      ...others.map((level) => say("class.level_at_age", { level, age: this.of(level) })),
    ];
  }
}
