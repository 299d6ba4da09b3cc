// The dialog in which a class list or questions are confirmed. The server reads, and tries each change.
import { allow, button, element, fill, make, onClick, setText, sentence } from "./dom.js";
import { chooseFile, onDrop } from "./files.js";
import { dismissNotice, messageOf, notify } from "./notices.js";
import { address, post } from "./server.js";
import { guardLeaving } from "./sync.js";
import * as edits from "./table-edits.js";
import { faultOf, focusCell, placeOf, showGrid, showVerdicts } from "./table-view.js";
import { textOf } from "./values.js";

const TYPING_MS = 200;
const MOST_NOTES = 3;
const dialog = element("#table", HTMLDialogElement);
const encoding = element("#encoding select", HTMLSelectElement);
const everywhere = element("#table-others input", HTMLInputElement);

/**
 * @typedef {object} Draft
 * @property {Grid} grid
 * @property {File | string} source The file that it was read from, or its name in the config.
 * @property {Mapping} keys Those that it was read with.
 * @property {string[]} notes
 * @property {GridRow[]} before The rows that were used when it was read.
 * @property {boolean} [isUnread] Its notes say why.
 * @property {boolean} [isGuessed] Whether its encoding was.
 * @property {boolean} [isCertain] Whether a build reads its source with no warning.
 * @property {boolean} [isChanged]
 */

/** @type {Map<string, Draft>} What was typed and not used, so that closing the dialog loses nothing. */
const drafts = new Map();
/** @type {{sort: TableSort, named: Mapping, id: string, answer: (given?: Confirmed) => void}} */
let asked;
/** @type {Draft} */
let draft;
/** @type {Draft | undefined} The last one with work in it that another has replaced. */
let replaced;
/** @type {Verdict | undefined} */
let verdict;
/** Counts the changes, so that an answer about an earlier state is dropped. */
let turn = 0;
let timer = 0;
let lastVisited = -1;

/**
 * @param {TableSort} sort
 * @param {Mapping} named The file that the config names now, if any, and its keys.
 * @param {File} [dropped]
 * @param {boolean} isShared Whether other entries have that file too.
 * @returns {Promise<Confirmed | undefined>}
 */
export function askForTable(sort, named, dropped, isShared = false) {
  return new Promise((answer) => {
    asked = { sort, named, id: JSON.stringify([sort.key, named]), answer };
    [everywhere.checked, element("#table-others").hidden] = [true, !isShared];
    dialog.dataset.sort = sort.key;
    setText(element("#table-title"), sort.title);
    setText(element("#invitation h3"), sort.invitation);
    setText(element("#invitation span"), sort.sources);
    setText(element("#table > .foot .aside"), sort.aside);
    dialog.showModal();
    const left = drafts.get(asked.id);
    [draft, replaced] = [left ?? emptyDraft(), undefined];
    void begin(draft);
    if (dropped) void read(dropped);
    else if (!left) void openNamed();
  });
}

/** @param {Grid} grid */
function usedRows(grid) {
  return grid.rows.filter((row) => row.is_ticked && !edits.isBlank(row));
}

/** @param {Draft} each */
function hasWork(each) {
  return Boolean(each.isChanged && !each.grid.rows.every(edits.isBlank));
}

/** @returns {Draft} */
function emptyDraft() {
  return { grid: edits.emptyGrid(asked.sort), source: "", keys: {}, notes: [], before: [] };
}

function openNamed() {
  const { file, ...keys } = asked.named;
  return file ? read(textOf(file), keys) : begin(emptyDraft());
}

/**
 * @param {File | string} source
 * @param {Mapping} keys
 * @returns {Promise<Draft>}
 */
function opened(source, keys) {
  const [file, body] = source instanceof File ? ["", source] : [source, new Blob()];
  return post(address("open_table", { key: asked.sort.key, file, keys: JSON.stringify(keys) }), body);
}

/**
 * @param {File | string} source A pasted text is a file with no name.
 * @param {Mapping} keys
 */
async function read(source, keys = asked.named.name_order ? { name_order: asked.named.name_order } : {}) {
  const mine = ++turn;
  dialog.ariaBusy = "true";
  const found = await opened(source, keys).catch((error) => ({ isUnread: true, notes: [messageOf(error)] }));
  if (mine !== turn) return;
  if (found.isUnread && draft.isChanged && source !== draft.source) {
    notify(found.notes[0], true);
    return begin(draft);
  }
  const made = { ...emptyDraft(), ...found, source, keys };
  made.before = usedRows(made.grid);
  if (source instanceof File && !source.name) {
    made.isChanged = !found.isUnread;
    for (const row of made.grid.rows) row.seed = "";
  }
  return begin(made);
}

/** @param {Draft} next */
async function begin(next) {
  const isRereading = document.activeElement === encoding;
  if (next !== draft && hasWork(draft)) replaced = draft;
  if (next === replaced) replaced = undefined;
  [draft, verdict, dialog.ariaBusy] = [next, undefined, "false"];
  dismissNotice();
  showGrid({ grid: draft.grid, sort: asked.sort, onEdit });
  element("#cells").scrollTo(0, 0);
  if (draft.grid.rows.every(edits.isBlank)) focusCell(0, 0);
  else if (!isRereading) element("#use-table").focus();
  await attempt("try_table");
}

function onEdit() {
  draft.isChanged = true;
  turn++;
  clearTimeout(timer);
  timer = setTimeout(attempt, TYPING_MS, "try_table");
  show();
}

/** @param {(grid: Grid) => unknown} edit A change to the rows or columns themselves. */
function reshape(edit) {
  edit(draft.grid);
  showGrid({ grid: draft.grid, sort: asked.sort, onEdit });
  onEdit();
}

/**
 * @param {string} route
 * @returns {Promise<Verdict | undefined>} Undefined if the grid has changed meanwhile.
 */
async function attempt(route) {
  clearTimeout(timer);
  show();
  const [mine, { grid, source }] = [++turn, draft];
  const name = (source instanceof File ? source.name : source) || asked.sort.stem;
  /** @type {Verdict} */
  const found = await post(route, { key: asked.sort.key, grid, name });
  if (mine !== turn) return undefined;
  verdict = found;
  showVerdicts(new Map(Object.entries(found.rows).map(([at, each]) => [grid.rows[Number(at)], each])));
  show();
  return found;
}

/** @param {(row: GridRow) => unknown} isSought Goes to the next such row, round and round. */
function goToRow(isSought) {
  const { rows, columns } = draft.grid;
  const found = [...rows.keys()].filter((at) => isSought(rows[at]));
  lastVisited = found.find((at) => at > lastVisited) ?? found[0];
  const role = verdict?.rows[lastVisited]?.unknownLevel && "level";
  const column = columns.findIndex((each) => (role ? each.role === role : each.role));
  focusCell(lastVisited, rows[lastVisited].is_ticked ? column : -1);
}

function show() {
  const { grid, source } = draft;
  const filled = grid.rows.filter((row) => !edits.isBlank(row));
  const [used, faulty] = [usedRows(grid).length, filled.filter(faultOf).length];
  const name = source instanceof File ? source.name : source;
  setText(element("#table-source"), name);
  showVerdicts();
  element("#invitation").hidden = filled.length > 0;
  element("#table-tools").hidden = !filled.length;
  element("#last-table").hidden = !replaced;
  element("#split-commas").hidden = edits.columnWithCommas(grid) < 0;
  element("#discard-table").hidden = !draft.isChanged && source === (asked.named.file ?? "");
  element("#has-headings", HTMLInputElement).checked = edits.hasHeadings(grid);
  const isGuessed = draft.isGuessed || (draft.isUnread && draft.notes[0].includes("encoding"));
  element("#encoding").hidden = !(isGuessed || draft.keys.encoding);
  encoding.value = textOf(draft.keys.encoding);

  const warnings = [...draft.notes, ...(verdict?.notes ?? [])].slice(0, MOST_NOTES);
  const errors = draft.isUnread && !filled.length ? draft.notes : (verdict?.faults ?? []);
  const notes = [...errors, ...(draft.isUnread ? [] : warnings)];
  fill(element("#table-notes"), notes, () =>
    notes.map((each) => make("li", { class: errors.includes(each) ? "error" : "warning" }, sentence(each))),
  );
  const levels = Object.values(verdict?.rows ?? {}).flatMap((each) => each.level || []);
  const tally = [...new Set(levels)].map((each) => [each, levels.filter((level) => level === each).length]);
  const rows = say(`count.${asked.sort.noun}`, { count: used });
  const leftOut = () => goToRow((row) => !row.is_ticked && !edits.isBlank(row));
  fill(element("#table-tally"), [used, faulty, filled.length, tally], () =>
    [
      make("b", {}, rows),
      ...tally.map(([level, count]) =>
        make("span", { class: "count" }, `${level} `, make("b", {}, `${count}`)),
      ),
      filled.length > used &&
        button("count warning", leftOut, say("table.left_out_count", { count: filled.length - used })),
      faulty > 0 && button("count error", () => goToRow(faultOf), say("table.to_mend", { count: faulty })),
    ].filter((each) => each !== false),
  );
  setText(element("#use-table"), used ? say("table.use", { rows }) : say("table.use_list"));
  allow("#use-table", used > 0);
}

/** With a fault, it leads there. It never waits for the last change to be tried. */
async function use() {
  const { source, isChanged, isCertain, grid } = draft;
  const isAsItWas =
    typeof source === "string" && isCertain && !isChanged && draft.keys.encoding === asked.named.encoding;
  const hasDoubt = grid.rows.some((row) => row.is_ticked && row.doubt);
  const found = await attempt(isAsItWas || hasDoubt ? "try_table" : "keep_table");
  if (!found) return;
  if (grid.rows.some(faultOf)) return goToRow(faultOf);
  if (!found.isUsable) return element("#table-notes").focus();
  const pupils = Object.values(found.rows).map((each) => ({ name: each.read[0], level: each.level ?? "" }));
  const now = new Map(usedRows(grid).map((row, at) => [row, at]));
  const places = source === asked.named.file ? draft.before.map((row) => now.get(row)) : undefined;
  const value = { file: found.file, ...found.keys };
  if (found.file) asked.answer({ value, pupils, levels: found.levels, places, isForAll: everywhere.checked });
  [draft.isChanged, replaced] = [false, undefined];
  dialog.close();
}

/** @param {ClipboardEvent} event A list goes to the reader, and a block of cells goes where the focus is. */
async function paste(event) {
  const text = event.clipboardData?.getData("text/plain").replace(/[\r\n]+$/, "") ?? "";
  const [{ rows }, place] = [draft.grid, placeOf(event.target)];
  const isEmpty = rows.every(edits.isBlank);
  const isInCell = event.target instanceof HTMLInputElement && event.target.type === "text";
  const isList = (isEmpty ? asked.sort.separators : /[\n\t]/).test(text);
  if (!text.trim() || (isInCell && !(isList && (isEmpty || place)))) return;
  event.preventDefault();
  if (isEmpty || !isInCell || !place) return read(new File([text], ""));
  let block = text.split(/\r?\n/).map((line) => line.split("\t"));
  if (!text.includes("\t") && !place[1] && edits.isBlank(rows[place[0]])) {
    block = (await opened(new File([text], ""), {})).grid.rows.map((row) => row.cells);
  }
  reshape((grid) => edits.putBlock(grid, block, place[0], place[1]));
  focusCell(place[0], place[1]);
}

onClick("#use-table", use);
onClick("#table-file", () => chooseFile(["table"], read));
onClick("#new-table", () => begin(emptyDraft()));
onClick("#discard-table", () => {
  [draft.isChanged, replaced] = [false, undefined];
  return openNamed();
});
onClick("#last-table", () => replaced && begin(replaced));
onClick("#add-column", () => {
  reshape((grid) => edits.addColumn(grid, asked.sort.added));
  focusCell(0, draft.grid.columns.length - 1);
});
onClick("#split-commas", () => {
  const at = edits.columnWithCommas(draft.grid);
  reshape(edits.splitAtCommas);
  element("#cells thead").querySelectorAll("select")[at + 1].focus();
});
element("#has-headings").addEventListener("change", () => reshape(edits.turnHeadings));
encoding.addEventListener("change", () => read(draft.source, { ...draft.keys, encoding: encoding.value }));
onDrop(dialog, ([file]) => read(file));
document.addEventListener("paste", (event) => dialog.open && paste(event));
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  element("#use-table").click();
});
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  turn++;
  clearTimeout(timer);
  drafts.delete(asked.id);
  const unused = hasWork(draft) ? draft : replaced;
  if (unused) {
    drafts.set(asked.id, unused);
    notify(say("table.unused"));
  }
  asked.answer();
});
guardLeaving(() => drafts.size || (dialog.open && hasWork(draft)));
