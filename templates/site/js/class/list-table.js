// The table in which a teacher confirms a list: a role above each column, a tick beside each row,
// and cells to correct.
"use strict";

class ListTable {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    this.table = element("#list-table", HTMLTableElement);
    /** @type {Map<number, Role>} These are the roles that the teacher has chosen. */
    this.chosen = new Map();
    /**
     * @type {Map<string, {cells: string[], isPupil?: boolean}>} These are corrections, by the row as it was
     *   read.
     */
    this.corrected = new Map();
    /** @type {Role[]} */
    this.roles = [];
    /** @type {ListRow[]} */
    this.rows = [];
    this.table.addEventListener("keydown", moveBetweenRows);
  }

  forgetCorrections() {
    this.chosen.clear();
    this.corrected.clear();
  }

  /**
   * Corrections outlast a new reading, so a name can be added to the box after them.
   * @param {{roles: Role[], rows: ListRow[]}} reading
   */
  fill({ roles, rows }) {
    if (roles.length !== this.roles.length) this.chosen.clear();
    this.roles = roles.map((role, at) => this.chosen.get(at) ?? role);
    const shown = [...roles.keys()].filter((at) => rows.some(({ cells }) => cells[at]));
    const head = element("thead tr", HTMLElement, this.table);
    head.replaceChildren(
      head.children[0],
      ...shown.map((at) => this.menu(at)),
      ...[...head.children].slice(-1),
    );
    const seen = new Map();
    this.rows = [];
    const lines = rows.map((row, index) => {
      const text = row.cells.join("\t").trimEnd();
      seen.set(text, (seen.get(text) ?? 0) + 1);
      const key = `${seen.get(text)} ${text}`;
      this.rows.push({ ...row, ...this.corrected.get(key) });
      return this.line(index, key, shown);
    });
    this.table.tBodies[0].replaceChildren(...lines);
  }

  /** @param {number} at */
  menu(at) {
    const cell = copyOf("#role-menu");
    const menu = element("select", HTMLSelectElement, cell);
    menu.value = this.roles[at];
    cell.dataset.text = menu.selectedOptions[0].text;
    menu.setAttribute("aria-label", say("class.column", { column: at + 1 }));
    menu.addEventListener("input", () => {
      this.roles[at] = /** @type {Role} */ (menu.value);
      cell.dataset.text = menu.selectedOptions[0].text;
      this.chosen.set(at, this.roles[at]);
      this.changed();
    });
    return cell;
  }

  /**
   * @param {number} index
   * @param {string} key
   * @param {number[]} shown The columns that hold something.
   */
  line(index, key, shown) {
    const [row, line] = [this.rows[index], copyOf("#list-row")];
    /** @param {{isPupil?: boolean}} tick */
    const keep = (tick) => {
      this.corrected.set(key, { ...this.corrected.get(key), cells: row.cells, ...tick });
      Object.assign(row, tick);
      this.changed();
    };
    const tick = element("input", HTMLInputElement, line);
    tick.checked = row.isPupil;
    tick.setAttribute("aria-label", say("class.row", { row: index + 1 }));
    tick.addEventListener("input", () => keep({ isPupil: tick.checked }));
    const cells = shown.map((at) => {
      const cell = copyOf("#list-cell");
      const field = element("input", HTMLInputElement, cell);
      field.value = row.cells[at] ?? "";
      field.setAttribute("aria-label", say("class.cell", { row: index + 1, column: at + 1 }));
      field.addEventListener("input", () => {
        row.cells[at] = tidyText(field.value).trim();
        cell.dataset.text = field.value;
        keep({});
      });
      return withAttributes(cell, { "data-column": at, "data-text": field.value });
    });
    line.children[0].after(...cells);
    return line;
  }

  get hasNameless() {
    return Boolean(this.table.querySelector(".nameless"));
  }

  /** A school's export may have its names far to the right. */
  scrollToNames() {
    const cell = this.table.querySelector(`[data-column="${this.roles.findIndex(isNaming)}"]`);
    const [tick, first] = [this.table.rows[0].cells[0], cell?.closest("td")];
    const frame = element("#list", HTMLElement);
    const left = (first?.offsetLeft ?? 0) - tick.offsetWidth;
    frame.scrollTo(3 * left > frame.clientWidth ? left : 0, 0);
  }

  /** @param {Pupil[][]} pupils Those of each row. */
  showPupils(pupils) {
    [...this.table.tBodies[0].rows].forEach((line, index) => {
      const isNameless = this.rows[index].isPupil && !pupils[index].length;
      line.classList.toggle("nameless", isNameless);
      const called = pupils[index].map(({ given }) => given).join(", ");
      setText(".called", isNameless ? say("class.no_name") : called, line);
      for (const cell of [...line.cells].slice(1, -1)) {
        cell.classList.toggle("ignored", this.roles[Number(cell.dataset.column)] === "ignore");
      }
    });
  }
}

/**
 * Up, Down and Enter move along a column, as in a spreadsheet.
 * @param {KeyboardEvent} event
 */
function moveBetweenRows(event) {
  const cell = event.target instanceof HTMLInputElement && event.target.closest("td");
  if (!cell || event.isComposing || !["ArrowUp", "ArrowDown", "Enter"].includes(event.key)) return;
  event.preventDefault();
  const line =
    cell.parentElement?.[event.key === "ArrowUp" ? "previousElementSibling" : "nextElementSibling"];
  line?.children[cell.cellIndex].querySelector("input")?.focus();
}
