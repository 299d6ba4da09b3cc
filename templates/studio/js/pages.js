// The book's pages. Only those in sight are fetched, and each again whenever the book is made anew.
import { button, element, fill, icon, make, setText, sentence, showProgress } from "./dom.js";
import { goToField } from "./form.js";
import { messageOf, notify } from "./notices.js";
import { clearPage, showPage } from "./paper.js";
import { address, request } from "./server.js";
import { addView, errors, isCurrent, redraw, select, store } from "./store.js";
import { change } from "./sync.js";
import { effective, entryIndex, listOf } from "./values.js";

const list = element("#pages");
const COVER = "cover.pdf";

/** @typedef {{page: Page, item: HTMLElement, paper: HTMLElement, spots: HTMLElement, fetched: string}} Sheet */

/** @type {Map<string, Sheet>} */
const sheets = new Map();
/** @type {Set<Element>} */
const inSight = new Set();
/** @type {Set<number>} The numbers of the mazes whose answers are shown. */
const solved = new Set();
let isFetching = false;
let laidOut = -1;
/** The selection that the pages last scrolled to. */
let followed = "";

const sight = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) inSight[isIntersecting ? "add" : "delete"](target);
    for (const sheet of sheets.values()) {
      if (sheet.fetched && !inSight.has(sheet.item)) forget(sheet);
    }
    void fetchPages();
  },
  { root: list, rootMargin: "60% 0px" },
);

/** @param {Sheet} sheet */
function forget(sheet) {
  clearPage(sheet.paper);
  sheet.fetched = "";
}

/** @param {Page} page */
function isSelected(page) {
  const index = entryIndex(store.scope);
  return index !== null && (page.entry === index || page.mazes.some((maze) => maze.entry === index));
}

/** @param {Page} page */
function addressOf({ file, number, mazes }) {
  const shown = JSON.stringify(mazes.map((maze) => maze.number).filter((each) => solved.has(each)));
  return address("page", { file, number, solved: shown });
}

/** One at a time, so that the selected entry's come first. The cover is slow, and comes last. */
async function fetchPages() {
  if (isFetching || store.hasStopped) return;
  isFetching = true;
  const wanted = (/** @type {Page} */ page) => `${addressOf(page)}#${laidOut}`;
  const rank = (/** @type {Sheet} */ { page }) => Number(page.kind === "cover") - Number(isSelected(page));
  for (;;) {
    const stale = [...sheets.values()].filter(
      (each) => inSight.has(each.item) && each.fetched !== wanted(each.page),
    );
    const [sheet] = stale.sort((a, b) => rank(a) - rank(b));
    if (!sheet) break;
    const { page, paper } = sheet;
    sheet.fetched = wanted(page);
    try {
      showPage(paper, await (await request(addressOf(page))).text(), page);
    } catch (error) {
      clearPage(paper);
      paper.append(make("p", { class: "fault" }, sentence(messageOf(error))));
    }
  }
  isFetching = false;
}

/** @param {Page} page */
function nameOf({ file, number }) {
  return say(file === COVER ? "pages.cover" : file === "book.pdf" ? "pages.page" : "pages.answers", {
    number,
  });
}

/** @param {Maze} maze */
function another({ entry, reroll }) {
  // In pages from before, its place may be another maze's by now.
  if (store.preview.isOutdated) return notify(say("pages.mend_first"));
  if (!isCurrent() || store.unsaved) return;
  const scope = ["pages", entry];
  void change(
    () => [
      { do: "set", path: [...scope, "reroll"], value: [...listOf(effective(scope, "reroll")), `${reroll}`] },
    ],
    () => select(scope),
  );
}

/** @param {Maze} maze */
function reprint({ pupil }) {
  // The module of jobs shows findings, which lead to pages, so this one cannot import it.
  list.dispatchEvent(new CustomEvent("reprint", { detail: pupil }));
}

/**
 * What lies over one maze.
 * @param {Page} page
 * @param {Maze} maze
 */
function spot(page, maze) {
  const whole = button("whole", () => select(["pages", maze.entry]));
  const title = maze.title || say("pages.maze", { number: maze.number });
  whole.ariaLabel = say("pages.edit_maze", { page: nameOf(page), title });
  const again = button("", () => another(maze), icon("again"), make("span", {}, say("pages.another")));
  const answer = button(
    "answer",
    () => toggle(maze.number),
    icon("answer"),
    make("span", {}, say("pages.answer")),
  );
  [again.title, answer.title] = [say("pages.another"), say("pages.show_answer")];
  answer.ariaPressed = String(solved.has(maze.number));
  const label = make("span", {}, say("pages.reprint"));
  const print = button("", () => reprint(maze), icon("download"), label);
  print.title = say("pages.reprint_for", { name: maze.pupil });
  const buttons = maze.pupil ? [again, answer, print] : [again, answer];
  const tools = page.kind === "puzzles" && make("div", { class: "tools" }, ...buttons);
  const made = make(
    "div",
    { class: "spot", "data-entry": maze.entry, "data-maze": maze.number },
    whole,
    tools,
  );
  const [left, top, right, bottom] = maze.box;
  const sides = [top / page.height, 1 - right / page.width, 1 - bottom / page.height, left / page.width];
  if (page.mazes.length > 1) made.style.inset = sides.map((side) => `${side * 100}%`).join(" ");
  return made;
}

/** @param {number} number */
function toggle(number) {
  if (!solved.delete(number)) solved.add(number);
  redraw();
}

/**
 * @param {Page} page
 * @param {Maze | undefined} maze
 * @returns {Path}
 */
function scopeOf(page, maze) {
  const entry = maze?.entry ?? page.entry;
  return entry === null ? [] : ["pages", entry];
}

/** @param {Page} page */
function edit(page) {
  if (page.kind === "cover") goToField(["cover"]);
  else select(scopeOf(page, page.mazes[0]));
}

/** @param {Page} page */
function spotsOn(page) {
  if (page.mazes.length) return page.mazes.map((maze) => spot(page, maze));
  const whole = button("whole", () => edit(page));
  whole.ariaLabel = say("pages.edit", { page: nameOf(page) });
  return [make("div", { class: "spot", "data-entry": page.entry ?? "" }, whole)];
}

/** @param {Page[]} pages */
function layOut(pages) {
  const keys = new Set(pages.map(({ file, number }) => `${file} ${number}`));
  for (const [key, sheet] of sheets) {
    if (keys.has(key)) continue;
    forget(sheet);
    sight.unobserve(sheet.item);
    sheet.item.remove();
    sheets.delete(key);
  }
  pages.forEach((page, at) => {
    const sheet = sheets.get(`${page.file} ${page.number}`) ?? newSheet(page);
    sheet.page = page;
    sheet.item.style.setProperty("--shape", String(page.width / page.height));
    fill(sheet.spots, page, () => spotsOn(page));
    // A frame that is moved loads again, so only new sheets are put in.
    if (!sheet.item.isConnected) list.insertBefore(sheet.item, list.children[at] ?? null);
  });
}

/** @param {Page} page */
function newSheet(page) {
  const [paper, spots] = [make("div", { class: "paper" }), make("div", { class: "spots" })];
  const caption = make("p", { class: "aside", "aria-hidden": "true" }, nameOf(page));
  const leaf = make("div", { class: "leaf" }, paper, spots);
  const item = make("li", { "data-file": page.file, "data-page": page.number }, leaf, caption);
  const sheet = { page, item, paper, spots, fetched: "" };
  sheets.set(`${page.file} ${page.number}`, sheet);
  sight.observe(item);
  return sheet;
}

/** To the selected entry's first puzzle, unless one of its pages is well in view. */
function follow() {
  const own = [...sheets.values()].filter(({ page }) => isSelected(page));
  const view = list.getBoundingClientRect();
  const isInView = (/** @type {Sheet} */ { item }) => {
    const { top, bottom, height } = item.getBoundingClientRect();
    return Math.min(bottom, view.bottom) - Math.max(top, view.top) > Math.min(height, view.height) / 2;
  };
  if (!own.some(isInView)) own[0]?.item.scrollIntoView({ block: "start" });
}

/**
 * @param {string} file
 * @param {number} number
 * @returns {boolean} Whether it is among the pages shown.
 */
export function goToPage(file, number) {
  const sheet = sheets.get(`${file} ${number}`);
  if (!sheet) return false;
  edit(sheet.page);
  sheet.item.scrollIntoView({ block: "start" });
  if (file !== COVER) sheet.spots.querySelector("button")?.focus({ preventScroll: true });
  return true;
}

/**
 * The part of the config that the page under this element comes from, and the maze's position in its entry.
 * @param {Element} target
 * @returns {{scope: Path, position: number} | undefined}
 */
export function sourceOf(target) {
  const page = [...sheets.values()].find(({ item }) => item.contains(target))?.page;
  if (!page) return undefined;
  const number = Number(target.closest(".spot")?.getAttribute("data-maze"));
  const maze = page.mazes.find((each) => each.number === number) ?? page.mazes[0];
  return { scope: scopeOf(page, maze), position: maze?.position ?? 0 };
}

function showExtent() {
  const book = store.preview.book?.isWhole ? store.preview.book : null;
  const pages = book?.pages.filter((each) => each.file === "book.pdf");
  const mazes = pages?.reduce((sum, each) => sum + (each.kind === "puzzles" ? each.mazes.length : 0), 0) ?? 0;
  const puzzles = say("count.puzzle", { count: mazes });
  const extent = pages && say("pages.extent", { puzzles, pages: say("count.page", { count: pages.length }) });
  setText(element("#extent"), extent ?? (errors().length ? say("pages.none") : say("pages.making")));
  const bar = element("#making", HTMLProgressElement);
  bar.hidden = store.hasStopped || (store.preview.revision === store.config.revision && !store.progress);
  showProgress(bar, store.progress ?? ["", 0, 0]);
}

addView(() => {
  const { serial, book } = store.preview;
  if (laidOut !== serial) {
    laidOut = serial;
    layOut(book?.pages ?? []);
  }
  showExtent();
  list.classList.toggle("outdated", store.preview.isOutdated);
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll(".spot"))) {
    each.classList.toggle("selected", each.dataset.entry === String(entryIndex(store.scope)));
    each
      .querySelector(".answer")
      ?.setAttribute("aria-pressed", String(solved.has(Number(each.dataset.maze))));
  }
  if (isCurrent() && followed !== `${store.scope} ${laidOut}`) {
    followed = `${store.scope} ${laidOut}`;
    follow();
  }
  void fetchPages();
});

element("#zoom").addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) list.dataset.across = target.value;
  follow();
});
