// The dialog in which a value is chosen from pictures: names, emoji, the project's files or a new one.
import { button, element, icon, make, withArrows } from "./dom.js";
import { chooseFile, onDrop } from "./files.js";
import { artPicture, sortOf } from "./pictures.js";
import { address, get, upload } from "./server.js";
import { keepDrafts, storySection } from "./story.js";

const SEARCH_MS = 120;
/** These sorts of picture come with mazebook, and are searched by name. */
const BUNDLED = ["drawing", "icon", "emoji"];
const dialog = element("#picker", HTMLDialogElement);

/** @typedef {{value: Value, label: string, picture: Element, isChosen?: boolean}} Tile */

/** @type {(value?: Value) => void} */
let answer = () => {};
/** @type {string[]} */
let taken = [];

/**
 * @param {object} offer
 * @param {string} offer.title
 * @param {Tile[]} [offer.tiles]
 * @param {{heading: string, tiles: Tile[]}} [offer.others] These are less likely to be wanted.
 * @param {string[]} [offer.takes] The sorts of file, and of bundled picture.
 * @param {{label: string, example: string, read?: (text: string) => Value} | ""} [offer.typed]
 * @param {string} [offer.current] The file that is chosen now.
 * @returns {Promise<Value | undefined>} Undefined if the dialog is just closed.
 */
export function pick({ title, tiles = [], others, takes = [], typed = "", current = "" }) {
  taken = takes.filter((sort) => !BUNDLED.includes(sort));
  const isMixed = takes.includes("emoji");
  const sections = [
    tiles.length > 0 &&
      tileGrid(
        tiles,
        isMixed ? "medium" : tiles.length < 5 && !others ? "huge" : takes.length ? "roomy" : "large",
      ),
    !!others?.tiles.length &&
      make("section", {}, make("h3", { class: "aside" }, others.heading), tileGrid(others.tiles, "large")),
    isMixed && searchSection(BUNDLED.filter((sort) => takes.includes(sort))),
    takes.includes("story") && storySection(sortOf(current) === "story" ? current : "", choose),
    taken.length > 0 && fileSection(taken),
    typed && typedSection(typed),
  ];
  element("#picker-title").textContent = title;
  element("#picker .body").replaceChildren(...sections.filter((each) => each instanceof Element));
  dialog.showModal();
  element("#picker .body :is([tabindex='0'], input, textarea, .button)").focus();
  return new Promise((resolve) => (answer = resolve));
}

/** @param {Value} value */
function choose(value) {
  answer(value);
  dialog.close();
}

/**
 * @param {Tile[]} tiles
 * @param {string} size
 */
function tileGrid(tiles, size) {
  const stop = tiles.find((each) => each.isChosen) ?? tiles[0];
  const buttons = tiles.map((tile) => {
    const label = make("span", { class: "label" }, tile.label);
    const made = button(
      "tile",
      () => choose(tile.value),
      make("span", { class: "thumb" }, tile.picture),
      label,
    );
    if (tile.isChosen) made.setAttribute("aria-current", "true");
    return Object.assign(made, { title: tile.label, tabIndex: tile === stop ? 0 : -1 });
  });
  return withArrows(make("div", { class: `tiles ${size}` }, ...buttons));
}

/** @param {string[]} sorts */
function searchSection(sorts) {
  const words = make("input", { type: "search", id: "emoji-words", placeholder: say("picker.find_example") });
  const results = make("div", { class: "found" });
  let timer = 0;
  async function search() {
    const sought = words.value;
    /** @type {Record<string, Name[]>} */
    const found = await get(address("search", { words: sought }));
    if (sought !== words.value) return;
    const shelves = sorts
      .filter((sort) => found[sort].length)
      .map((sort) => {
        const tiles = found[sort].map((each) => ({ ...each, picture: artPicture(each.value) }));
        return make(
          "section",
          {},
          make("h3", { class: "aside" }, say(`picker.${sort}`)),
          tileGrid(tiles, "small"),
        );
      });
    const none = make("p", { class: "aside", role: "status" }, say("picker.nothing"));
    results.replaceChildren(...(shelves.length ? shelves : [none]));
  }
  words.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(search, SEARCH_MS);
  });
  void search();
  const label = make("label", { for: words.id }, say("picker.find"));
  return make("section", {}, make("div", { class: "asking" }, label, words), results);
}

/** @param {File} file */
async function takeFile(file) {
  const name = taken.includes(sortOf(file.name) ?? "") && (await upload(file));
  if (!name) throw new Error(say("picker.wrong_sort", { file: file.name }));
  choose(name);
}

/** @param {string[]} sorts */
function fileSection(sorts) {
  const label = say(sorts.join() === "picture" ? "picker.choose_picture" : "picker.choose_file");
  const add = button("button small", () => chooseFile(sorts, takeFile), icon("add"), label);
  const hint = make(
    "span",
    { class: "aside" },
    say(sorts.includes("story") ? "picker.drop_page" : "picker.drop"),
  );
  const section = make(
    "section",
    {},
    make("div", { class: "asking" }, make("h3", {}, say("picker.own")), add, hint),
  );
  void get("files").then((/** @type {string[]} */ names) => {
    const own = names.filter((name) => sorts.includes(sortOf(name) ?? ""));
    const tiles = own.map((value) => ({
      value,
      label: value.replace(/.*\//, ""),
      picture: artPicture(value),
    }));
    if (tiles.length) section.append(tileGrid(tiles, sorts.includes("world") ? "roomy" : "medium"));
  });
  return section;
}

/** @param {{label: string, example: string, read?: (text: string) => Value}} typed */
function typedSection({ label, example, read = (text) => text }) {
  const input = make("input", { type: "text", id: "picker-text", placeholder: example, required: true });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    choose(read(input.value));
  };
  const use = make("button", { class: "button small" }, say("picker.use"));
  return make("form", { class: "asking", submit }, make("label", { for: input.id }, label), input, use);
}

dialog.addEventListener("close", () => dialog.open || answer());
dialog.addEventListener("close", keepDrafts);
onDrop(dialog, ([file]) => takeFile(file));
