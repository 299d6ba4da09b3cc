// The two screens, the bar across the top, and undo.
import { allow, element, onClick, setText } from "./dom.js";
import "./form.js";
import "./outline.js";
import "./new-chapter.js";
import "./pages.js";
import "./findings.js";
import "./jobs.js";
import "./dropping.js";
import { showStart } from "./start.js";
import { addView, store } from "./store.js";
import { command, goTo, look, send } from "./sync.js";
import { textOf, valueAt } from "./values.js";

/** @type {string | null | undefined} */
let shown;

/** @param {"undo" | "redo"} step */
function stepThrough(step) {
  return send(() => ({ step }));
}

/** @param {string} name */
function savedIn(name) {
  if (store.hasStopped) return say("frame.stopped");
  if (store.config.text === null) return say("frame.unopened", { file: name });
  return store.unsaved ? say("frame.saving") : say("frame.saved", { file: name });
}

addView(() => {
  const isNew = shown !== store.file;
  shown = store.file;
  element("#start").hidden = Boolean(store.file);
  element("#editor").hidden = !store.file;
  const name = store.file?.replace(/.*[/\\]/, "") ?? "";
  const title = store.file ? textOf(valueAt(["title"])) || name : "";
  document.title = `${title}${title && " · "}mazebook studio`;
  setText(element("#book-title"), title);
  setText(element("#saved"), savedIn(name));
  element("#saved").title = store.file ?? "";
  allow("#undo", store.config.undo);
  allow("#redo", store.config.redo);
  if (isNew && !store.file) void showStart();
});

onClick("#undo", () => stepThrough("undo"));
onClick("#redo", () => stepThrough("redo"));
onClick("#leave", () => goTo(0));
for (const languages of document.querySelectorAll("select.language")) {
  languages.addEventListener("change", async () => {
    await command("language", { language: /** @type {HTMLSelectElement} */ (languages).value });
    location.reload();
  });
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  if (!store.file || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  void stepThrough(key === "y" || event.shiftKey ? "redo" : "undo");
});

// Many people click everything twice. The second click would remove another entry, or choose whatever the
// first has put under the pointer.
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, a, [type=checkbox]");
    if (event.detail < 2 || !control || control.hasAttribute("data-repeats")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

const dark = matchMedia("(prefers-color-scheme: dark)");
const followSystem = () => (document.documentElement.dataset.theme = dark.matches ? "dark" : "light");
dark.addEventListener("change", followSystem);
followSystem();

await look();
