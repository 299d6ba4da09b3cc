// A grid on the page: a role above each column, a tick beside each row, and what is read from the row.
import { button, element, fill, make, sentence } from "./dom.js";
import { isBlank, newRow, setRole } from "./table-edits.js";

/** A school's export has thousands of rows, so they are made as they are scrolled to. */
const ROWS_AT_ONCE = 60;
const EMPTY_ROWS = 5;
const [NARROWEST, WIDEST] = [9, 38];
const scroller = element("#cells");
const head = element("#cells thead");
const body = element("#cells tbody", HTMLTableSectionElement);

/** @type {{grid: Grid, sort: TableSort, onEdit: () => void}} */
let shown;
/** @type {Map<GridRow, RowVerdict>} */
let verdicts = new Map();

/** @param {typeof shown} table */
export function showGrid(table) {
  shown = table;
  const { grid, sort } = table;
  while (grid.rows.length < EMPTY_ROWS || !isBlank(grid.rows[grid.rows.length - 1]))
    grid.rows.push(newRow(grid));
  const read = make("th", { class: "read", scope: "col" }, sort.readHeading);
  head.replaceChildren(make("tr", {}, make("td", { class: "tick" }), ...grid.columns.map(columnHead), read));
  body.replaceChildren();
  reach(ROWS_AT_ONCE);
}

/** @param {Map<GridRow, RowVerdict>} [found] */
export function showVerdicts(found = verdicts) {
  verdicts = found;
  for (const line of body.rows) update(line);
}

/** @param {GridRow} row */
export function faultOf(row) {
  return (row.is_ticked && !isBlank(row) && (verdicts.get(row)?.fault || row.doubt)) || "";
}

/**
 * @param {number} row
 * @param {number} column The tick is at -1.
 */
export function focusCell(row, column) {
  reach(row + ROWS_AT_ONCE / 2);
  const input = body.rows[row]?.cells[column + 1]?.querySelector("input");
  input?.focus();
  input?.select();
}

/** @param {EventTarget | null} target Gives its row and column, if it is a cell or a tick. */
export function placeOf(target) {
  const cell = target instanceof HTMLInputElement && body.contains(target) && target.closest("td");
  return cell ? [Number(cell.closest("tr")?.sectionRowIndex), cell.cellIndex - 1] : null;
}

/**
 * @param {number} at
 * @returns {string}
 */
function letterOf(at) {
  return (at < 26 ? "" : letterOf(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/** @param {number} count */
function reach(count) {
  while (body.rows.length < Math.min(count, shown.grid.rows.length)) {
    update(body.appendChild(rowLine(shown.grid.rows[body.rows.length], body.rows.length)));
  }
}

/**
 * @param {Grid["columns"][0]} column
 * @param {number} at
 */
function columnHead(column, at) {
  const { grid, sort } = shown;
  const options = Object.entries({ ...sort.roles, "": say("table.ignore") }).map(([value, label]) =>
    make("option", { value, selected: value === column.role }, label),
  );
  const role = make(
    "select",
    { "aria-label": say("table.role", { column: at + 1 }), "data-role": column.role },
    ...options,
  );
  role.addEventListener("change", () => {
    setRole(grid, sort, at, role.value);
    for (const [place, each] of head.querySelectorAll("select").entries()) {
      each.value = each.dataset.role = grid.columns[place].role;
    }
    shown.onEdit();
  });
  const about = {
    "aria-label": say("table.heading", { column: at + 1 }),
    placeholder: say("table.column", { letter: letterOf(at) }),
  };
  const heading = make("input", { ...about, value: column.heading, autocomplete: "off" });
  heading.addEventListener("input", () => {
    column.heading = heading.value;
    shown.onEdit();
  });
  const texts = grid.rows.filter((row) => row.is_ticked).map((row) => row.cells[at]);
  const widths = (texts.some(Boolean) ? texts : [sort.examples[at] ?? ""]).map((text) => text.length);
  const made = make("th", { scope: "col" }, role, heading);
  made.style.setProperty("--letters", String(Math.min(Math.max(NARROWEST, ...widths), WIDEST)));
  return made;
}

/**
 * @param {GridRow} row
 * @param {number} at
 */
function rowLine(row, at) {
  const { grid, sort } = shown;
  const said = { "aria-describedby": `read-${at}` };
  const tick = make("input", { type: "checkbox", "aria-label": say("table.tick", { row: at + 1 }), ...said });
  tick.addEventListener("change", () => {
    row.is_ticked = tick.checked;
    shown.onEdit();
  });
  const cells = row.cells.map((value, column) => {
    const placeholder = (!at && grid.rows.every(isBlank) && sort.examples[column]) || "";
    const about = {
      "aria-label": say("table.cell", { row: at + 1, column: column + 1 }),
      placeholder,
      ...said,
    };
    const input = make("input", { ...about, value, autocomplete: "off", spellcheck: "false", dir: "auto" });
    input.addEventListener("input", () => {
      [row.cells[column], row.doubt] = [input.value, ""];
      if (row === grid.rows.at(-1)) reach(grid.rows.push(newRow(grid)));
      for (const each of body.rows[0].querySelectorAll("input")) each.placeholder = "";
      shown.onEdit();
    });
    return make("td", {}, input);
  });
  return make(
    "tr",
    {},
    make("td", { class: "tick" }, tick),
    ...cells,
    make("td", { class: "read", id: `read-${at}` }),
  );
}

/** @param {HTMLTableRowElement} line */
function update(line) {
  const { grid, sort } = shown;
  const row = grid.rows[line.sectionRowIndex];
  const [found, fault] = [row.is_ticked && !isBlank(row) ? verdicts.get(row) : undefined, faultOf(row)];
  const [tick, ...cells] = line.querySelectorAll("input");
  Object.assign(tick, { checked: row.is_ticked, hidden: row.is_ticked && isBlank(row) });
  for (const [at, cell] of cells.entries()) cell.classList.toggle("ignored", !grid.columns[at].role);
  line.classList.toggle("unticked", !row.is_ticked);
  line.dataset.severity = fault ? "error" : found?.warning ? "warning" : "";
  /** @param {string} label @param {() => unknown} edit */
  const cure = (label, edit) =>
    button(
      "link",
      () => {
        edit();
        tick.focus();
        shown.onEdit();
      },
      label,
    );
  fill(line.cells[line.cells.length - 1], [row.is_ticked, found, fault], () => {
    const level = found?.unknownLevel;
    const label = say("table.left_out");
    if (!row.is_ticked)
      return [row.reason ? say("frame.labelled", { label, it: `it ${row.reason}` }) : label];
    if (level)
      return [sentence(fault), cure(say("table.add_level", { level }), () => grid.levels.push(level))];
    if (fault && !found?.fault) return [sentence(fault), cure(say("table.is_right"), () => (row.doubt = ""))];
    if (fault || found?.warning) return [sentence(fault || found?.warning || "")];
    return found?.read.length ? sort.showRead(found.read) : [];
  });
}

scroller.addEventListener("scroll", () => {
  const isNearEnd = scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight;
  if (isNearEnd) reach(body.rows.length + ROWS_AT_ONCE);
});

// As in a spreadsheet, Enter after a row that was typed with Tab goes to the start of the next.
body.addEventListener("keydown", (event) => {
  const place = placeOf(event.target);
  if (!place || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const [row, column] = place;
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const next = step && shown.grid.rows[row + step];
  if (!next) return;
  event.preventDefault();
  const isNew = isBlank(next) && (event.key === "Enter" || column < 0);
  focusCell(row + step, isNew ? 0 : column);
});
