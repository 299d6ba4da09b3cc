// What the editor knows. Views draw themselves from it whenever it changes.
import { get } from "./server.js";

/** @type {Setup} */
export const setup = await get("setup");

export const store = {
  /** @type {string | null | undefined} The open config. It is undefined until the server has said. */
  file: undefined,
  /** @type {Config} */
  config: { revision: "", text: null, data: null, undo: false, redo: false },
  /** @type {Preview} */
  preview: { serial: -1, revision: "", remarks: [], isOutdated: false, book: null },
  /** @type {Progress | null} */
  progress: null,
  /** @type {Job | null} */
  job: null,
  /** @type {Built} */
  built: { stamp: null, site: null, links: [] },
  /** @type {Path} What the form shows: the book, the defaults, an entry or one of its levels. */
  scope: ["pages", 0],
  /** Changes that are typed or sent, and not yet saved. */
  unsaved: 0,
  /** The server no longer answers. */
  hasStopped: false,
};

/** @type {(() => void)[]} */
const views = [];

/** @param {() => void} draw */
export function addView(draw) {
  views.push(draw);
}

export function redraw() {
  for (const draw of views) draw();
}

/** @param {Path} scope */
export function select(scope) {
  store.scope = scope;
  redraw();
}

/** Whether the pages are those of the config as it is now. */
export function isCurrent() {
  return store.preview.revision === store.config.revision && !store.progress && !store.preview.isOutdated;
}

export function errors() {
  return store.preview.remarks.filter((each) => each.severity === "error");
}
