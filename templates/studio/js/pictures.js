// The small picture that stands for a value.
import { icon, make } from "./dom.js";
import { showPage } from "./paper.js";
import { address, request } from "./server.js";
import { setup } from "./store.js";
import { isMapping, textOf } from "./values.js";

const A6_PT = { width: 297.6, height: 419.5 };

/**
 * @param {string} name
 * @returns {string | undefined} Such as "picture" or "table".
 */
export function sortOf(name) {
  const hasEnding = (/** @type {string} */ ending) => name.toLowerCase().endsWith(ending);
  return Object.keys(setup.endings).find((sort) => setup.endings[sort].some(hasEnding));
}

/** @param {string} source */
export function image(source) {
  const made = make("img", { src: source, alt: "", loading: "lazy", draggable: "false" });
  made.addEventListener("error", () => made.replaceWith(icon("picture")));
  return made;
}

/**
 * @param {string} key
 * @param {string} name
 */
export function swatch(key, name) {
  if (key !== "theme") return image(`swatch/${key}/${encodeURIComponent(name)}`);
  const paper = make("span", { class: "paper" });
  void request(`theme/${encodeURIComponent(name)}`).then(async (reply) =>
    showPage(paper, await reply.text(), A6_PT),
  );
  paper.style.aspectRatio = `${A6_PT.width / A6_PT.height}`;
  return paper;
}

/** @param {Value | undefined} value An emoji, an icon, a file or a word, alone or in a mapping. */
export function artName(value) {
  return textOf(isMapping(value) ? (value.emoji ?? value.icon ?? value.image ?? value.text) : value);
}

/** @param {Value | undefined} value */
export function artPicture(value) {
  const name = artName(value);
  if (isMapping(value) && "text" in value) return make("b", { class: "word", "aria-hidden": "true" }, "Aa");
  if (isMapping(value) && "icon" in value) return image(address("art", { name: `icon:${name}` }));
  if (!name || /^(true|false|none|yes|no)$/i.test(name)) return icon("picture");
  return ["picture", "world"].includes(sortOf(name) ?? "picture")
    ? image(address("art", { name }))
    : icon("file");
}
