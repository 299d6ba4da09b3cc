// The first screen: starting points, and the books that are already here.
import { button, element, icon, make } from "./dom.js";
import { get, post } from "./server.js";
import { goTo } from "./sync.js";

/** @typedef {{name: string, title: string}} Book */

let isChoosing = false;

/** @param {object} choice A second click would make a second project. */
async function choose(choice) {
  if (isChoosing) return;
  isChoosing = true;
  await post("choose", choice)
    .then(goTo)
    .finally(() => (isChoosing = false));
}

export async function showStart() {
  /** @type {{starters: {name: string, title: string, blurb: string}[], earlier: Book[], home: string}} */
  const { starters, earlier, home } = await get("beginnings");
  const cards = starters.map(({ name, title, blurb }) =>
    button(
      `starter ${name}`,
      () => choose({ starter: name }),
      make("img", { src: `pictures/${name}.webp`, alt: "", width: 600, height: 480 }),
      make("b", {}, title),
      make("span", {}, blurb),
    ),
  );
  const books = earlier.map(({ name, title }) => {
    const label = make("span", { class: "label" }, title, make("small", {}, name));
    return button("button", () => choose({ earlier: name }), icon("book"), label);
  });
  element("#starters").replaceChildren(...cards.map((card) => make("li", {}, card)));
  element("#earlier ul").replaceChildren(...books.map((book) => make("li", {}, book)));
  element("#earlier").hidden = !earlier.length;
  element("#home").textContent = say("start.folder", { folder: home });
}
