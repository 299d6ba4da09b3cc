// The changes that can be made to a grid of cells.

/** @param {GridRow} row */
export function isBlank(row) {
  return !row.cells.some((cell) => cell.trim());
}

/**
 * @param {Grid} grid
 * @param {string[]} cells
 * @returns {GridRow}
 */
export function newRow(grid, cells = []) {
  const filled = grid.columns.map((_, at) => cells[at] ?? "");
  return { cells: filled, is_ticked: true, reason: "", doubt: "", name: "", seed: "" };
}

/**
 * @param {TableSort} sort
 * @returns {Grid}
 */
export function emptyGrid(sort) {
  return { columns: sort.start.map((role) => ({ heading: "", role })), rows: [], keys: {}, levels: [] };
}

/**
 * @param {Grid} grid
 * @param {string} role
 */
export function addColumn(grid, role) {
  grid.columns.push({ heading: "", role });
  for (const row of grid.rows) row.cells.push("");
}

/**
 * A column that is called Level brings its words as levels. A word typed later is asked about.
 * @param {Grid} grid
 */
function acceptLevels(grid) {
  const at = grid.columns.findIndex((each) => each.role === "level");
  grid.levels = at < 0 ? [] : [...new Set(grid.rows.map((row) => row.cells[at]))];
}

/**
 * @param {Grid} grid
 * @param {TableSort} sort
 * @param {number} at
 * @param {string} role
 */
export function setRole(grid, sort, at, role) {
  for (const each of grid.columns) each.role = sort.displaces[role]?.[each.role] ?? each.role;
  grid.columns[at].role = role;
  if (role === "level") acceptLevels(grid);
}

/** @param {Grid} grid */
export function hasHeadings(grid) {
  return grid.columns.some((each) => each.heading);
}

/**
 * The headings become the first row, or the first ticked row becomes the headings.
 * @param {Grid} grid
 */
export function turnHeadings(grid) {
  const headings = grid.columns.map((each) => each.heading);
  const first = grid.rows.findIndex((row) => row.is_ticked);
  const [taken] = hasHeadings(grid)
    ? grid.rows.splice(0, 0, newRow(grid, headings))
    : grid.rows.splice(first, 1);
  for (const [at, each] of grid.columns.entries()) each.heading = taken?.cells[at] ?? "";
}

/** @param {Grid} grid The column of whole names, if a comma is in most of them. Otherwise -1. */
export function columnWithCommas(grid) {
  const at = grid.columns.findIndex((each) => each.role === "name");
  const names = grid.rows.map((row) => row.cells[at]).filter(Boolean);
  return 2 * names.filter((name) => name.includes(",")).length > names.length ? at : -1;
}

/**
 * "Amelia Smith, Oak" is written just as "Smith, Amelia" is, so only the teacher knows that it is two cells.
 * @param {Grid} grid
 */
export function splitAtCommas(grid) {
  const at = columnWithCommas(grid);
  grid.columns.splice(at + 1, 0, { heading: "", role: "" });
  for (const { cells } of grid.rows) {
    const [, before, after] = /^(.*), *(.*)$/.exec(cells[at]) ?? ["", cells[at], ""];
    cells.splice(at, 1, before, after);
  }
}

/**
 * Puts a block of cells down as a spreadsheet does, with its corner at this cell.
 * @param {Grid} grid
 * @param {string[][]} block
 * @param {number} top
 * @param {number} left
 */
export function putBlock(grid, block, top, left) {
  for (const [down, cells] of block.entries()) {
    while (grid.columns.length < left + cells.length) addColumn(grid, "");
    const row = (grid.rows[top + down] ??= newRow(grid));
    row.cells.splice(left, cells.length, ...cells);
    row.doubt = "";
  }
}
