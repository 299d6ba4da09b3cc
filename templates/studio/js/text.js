// The config as text, for what the form cannot say and for mending a file that cannot be read.
// What is typed stays until it is saved or discarded, whatever happens to the file meanwhile.
import { element, onClick, setText } from "./dom.js";
import { addView, redraw, store } from "./store.js";
import { guardLeaving, send, settled } from "./sync.js";

const dialog = element("#text", HTMLDialogElement);
const box = element("#own-text", HTMLTextAreaElement);
const newer = element("#newer-text", HTMLTextAreaElement);

/** What the box was filled from. */
let source = { revision: "", text: "" };

const isUnsaved = () => box.value !== source.text;

function refill() {
  box.value = store.config.text ?? "";
  source = { revision: store.config.revision, text: box.value };
  box.setSelectionRange(0, 0);
}

export async function showText() {
  await settled();
  if (store.config.text === null && !isUnsaved()) return;
  element("#text-title").textContent = store.file ?? "";
  dialog.showModal();
}

addView(() => {
  if (source.revision !== store.config.revision && !isUnsaved()) refill();
  const isOvertaken = source.revision !== store.config.revision;
  newer.textContent = isOvertaken ? store.config.text : "";
  element("#newer").hidden = !isOvertaken;
  element("#discard-text").hidden = !isUnsaved();
  setText(element("#save-text"), say(isOvertaken ? "text.replace" : "text.save"));
  setText(element("#show-text"), say(isUnsaved() ? "frame.text_unsaved" : "frame.text"));
});

box.addEventListener("input", redraw);
guardLeaving(isUnsaved);
onClick("#show-text", showText);
onClick("#discard-text", () => {
  refill();
  redraw();
  box.focus();
});
onClick("#save-text", async () => {
  // It replaces only a text that the dialog has shown: its source, or the newer one beside it.
  const { revision } = store.config;
  if (!isUnsaved() || (await send(() => ({ revision, text: box.value }), refill))) dialog.close();
});
