// The dialog for a class list. It shows who was found before the list is kept.
import { allow, counted, element, fill, make, onClick, sentence } from "./dom.js";
import { chooseFile, onDrop } from "./files.js";
import { messageOf } from "./notices.js";
import { address, post, upload } from "./server.js";

const TYPING_MS = 250;
const PASTED = "the list";
const dialog = element("#class-list", HTMLDialogElement);
const pasted = element("#pasted", HTMLTextAreaElement);
const everywhere = element("#class-others input", HTMLInputElement);
const columns = ["#name_column", "#level_column"].map((id) => element(id, HTMLSelectElement));

/** @typedef {{roster: Mapping, found: TriedList, isForAll: boolean}} NewClass */

/** @type {{file: File, name: string, found?: TriedList} | null} */
let list = null;
/** @type {(given?: NewClass) => void} */
let answer = () => {};
let timer = 0;

/**
 * @param {ClassList | null} current
 * @param {boolean} isShared Whether other entries have that list too.
 * @param {File} [dropped]
 * @returns {Promise<NewClass | undefined>}
 */
export function askForClass(current, isShared, dropped) {
  [pasted.value, list, everywhere.checked] = ["", null, true];
  element("#class-others").hidden = !isShared;
  show(current && { ...current, columns: [], levels: [] });
  if (current) element("#found-title").textContent = `Now: ${counted(current.pupils.length, "pupil")}`;
  dialog.showModal();
  if (dropped) void take(dropped);
  return new Promise((resolve) => (answer = resolve));
}

/** @param {TriedList | null} found */
function show(found) {
  const pupils = found?.pupils ?? [];
  const severity = pupils.length ? "warning" : "error";
  const note = (/** @type {string} */ text) =>
    make(
      "li",
      { class: severity },
      sentence(text.replace(/^the list(: |, |:(?=\d))/, (_, mark) => (mark === ":" ? "line " : ""))),
    );
  const rows = pupils.map(({ name, level }) => make("li", {}, name, !!level && make("small", {}, level)));
  const title = pupils.length ? `${counted(pupils.length, "pupil")} found` : "This list cannot be read";
  element("#found-title").textContent = found ? title : "The pupils will appear here";
  element("#class-notes").replaceChildren(...(found?.notes ?? []).map(note));
  element("#pupils").replaceChildren(...rows);
  const offered = [{ value: "", label: "Automatic" }, ...(found?.columns ?? [])];
  element("#class-columns").hidden = offered.length < 3;
  for (const select of columns) {
    fill(select, offered, () => offered.map(({ value, label }) => make("option", { value }, label)));
  }
  const isUsable = Boolean(list && pupils.length);
  element("#use-class").textContent = isUsable ? `Use ${counted(pupils.length, "pupil")}` : "Use this list";
  allow("#use-class", isUsable);
}

function chosenColumns() {
  return Object.fromEntries(columns.filter((each) => each.value).map((each) => [each.id, each.value]));
}

/**
 * @param {File} file
 * @param {string} name For messages.
 */
async function read(file, name) {
  const tried = (list = { file, name });
  allow("#use-class", false);
  /** @type {TriedList} */
  const found = await post(address("pupils", { name, ...chosenColumns() }), file).catch((error) => ({
    pupils: [],
    notes: [messageOf(error)],
  }));
  if (list !== tried) return;
  list.found = found;
  show(found);
}

function forget() {
  clearTimeout(timer);
  list = null;
  for (const each of columns) each.value = "";
  allow("#use-class", false);
}

/** @param {File} file */
function take(file) {
  forget();
  pasted.value = "";
  return read(file, file.name);
}

pasted.addEventListener("input", () => {
  forget();
  // The mark at the start tells Excel, too, that this is UTF-8.
  const file = new File([`\ufeff${pasted.value}`], pasted.value.includes("\t") ? "class.txt" : "class.csv");
  if (pasted.value.trim()) timer = setTimeout(read, TYPING_MS, file, PASTED);
  else show(null);
});
element("#class-columns").addEventListener("change", () => list && read(list.file, list.name));
onClick("#class-file", () => chooseFile(["table"], take));
onClick("#use-class", async () => {
  if (!list?.found) return;
  const { file, found } = list;
  answer({ roster: { file: await upload(file), ...chosenColumns() }, found, isForAll: everywhere.checked });
  dialog.close();
});
onDrop(dialog, ([file]) => take(file));
dialog.addEventListener("close", () => dialog.open || answer());
