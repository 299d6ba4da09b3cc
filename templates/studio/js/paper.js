// A page of the book, in a frame where its own styles hold and no script runs.
import { make } from "./dom.js";

const PX_PER_PT = 4 / 3;

const scaler = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    if (target instanceof HTMLElement) target.style.setProperty("--width", String(contentRect.width));
  }
});

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * The page that was there stays until this one is ready.
 * @param {HTMLElement} paper
 * @param {string} html
 * @param {{width: number, height: number}} size In points.
 */
export function showPage(paper, html, { width, height }) {
  if (shown.get(paper) === html) return;
  shown.set(paper, html);
  scaler.observe(paper);
  const frame = make("iframe", {
    sandbox: "allow-same-origin",
    title: say("pages.name"),
    inert: true,
    srcdoc: html,
  });
  frame.ariaHidden = "true";
  Object.assign(frame.style, { width: `${width}pt`, height: `${height}pt` });
  frame.style.setProperty("--own-width", String(width * PX_PER_PT));
  frame.addEventListener("load", async () => {
    frame.contentDocument?.body.getBoundingClientRect(); // fonts begin to load only when they are needed
    await frame.contentDocument?.fonts.ready;
    if (!frame.isConnected) return;
    while (frame.previousSibling) frame.previousSibling.remove();
    frame.className = "ready";
  });
  paper.append(frame);
}

/** @param {HTMLElement} paper */
export function clearPage(paper) {
  shown.delete(paper);
  scaler.unobserve(paper);
  paper.replaceChildren();
}
