// Which cells are joined, in two flat arrays: a 450x450 maze is then two objects instead of 200,000.
"use strict";

/**
 * The cells that `cell` leads to are `to[first[cell]]` up to, but not including, `to[first[cell + 1]]`.
 * @typedef {{count: number, first: Int32Array, to: Int32Array}} Links
 */

/**
 * Every neighbour on a rectangle of squares, in rising order, which fixes what each random draw means.
 * @param {number} columns
 * @param {number} rows
 * @returns {Links}
 */
function squareNeighbors(columns, rows) {
  const count = columns * rows;
  const first = new Int32Array(count + 1);
  const to = new Int32Array(4 * count - 2 * columns - 2 * rows);
  for (let cell = 0, slot = 0; cell < count; first[++cell] = slot) {
    if (cell >= columns) to[slot++] = cell - columns;
    if (cell % columns) to[slot++] = cell - 1;
    if ((cell + 1) % columns) to[slot++] = cell + 1;
    if (cell + columns < count) to[slot++] = cell + columns;
  }
  return { count, first, to };
}

/**
 * @param {number} count
 * @param {ArrayLike<number>} pairs Two cells for each passage, end to end.
 * @param {ArrayLike<number>} oneWay Likewise, for those that lead only from the first cell to the second.
 * @returns {Links}
 */
function linksOf(count, pairs, oneWay = []) {
  const first = new Int32Array(count + 1);
  for (let index = 0; index < pairs.length; index++) first[pairs[index] + 1]++;
  for (let index = 0; index < oneWay.length; index += 2) first[oneWay[index] + 1]++;
  for (let cell = 0; cell < count; cell++) first[cell + 1] += first[cell];
  const next = first.slice();
  const to = new Int32Array(first[count]);
  for (let index = 0; index < pairs.length; index++) to[next[pairs[index]]++] = pairs[index ^ 1];
  for (let index = 0; index < oneWay.length; index += 2) to[next[oneWay[index]]++] = oneWay[index + 1];
  return { count, first, to };
}

/**
 * @param {Links} links
 * @param {number} cell
 */
function around(links, cell) {
  return [...links.to.subarray(links.first[cell], links.first[cell + 1])];
}

/**
 * Where `b` is listed among the cells joined to `a`, or -1.
 * @param {Links} links
 * @param {number} a
 * @param {number} b
 */
function slotOf({ first, to }, a, b) {
  for (let slot = first[a]; slot < first[a + 1]; slot++) if (to[slot] === b) return slot;
  return -1;
}

/**
 * Breadth-first: the cells in the order found, and each one's parent. The root is its own.
 * @param {Links} links
 * @param {number} root
 */
function searchFrom({ count, first, to }, root) {
  const parent = new Int32Array(count).fill(-1);
  const order = new Int32Array(count);
  parent[root] = order[0] = root;
  for (let index = 0, found = 1; index < found; index++) {
    const cell = order[index];
    for (let slot = first[cell]; slot < first[cell + 1]; slot++) {
      if (parent[to[slot]] >= 0) continue;
      parent[to[slot]] = cell;
      order[found++] = to[slot];
    }
  }
  return { order, parent };
}

/**
 * @param {Int32Array} parent
 * @param {number} cell
 */
function toRoot(parent, cell) {
  const route = [cell];
  while (parent[cell] !== cell) route.push((cell = parent[cell]));
  return route;
}

/**
 * A shortest route, both ends included; empty if there is none.
 * @param {Links} links
 * @param {number} start
 * @param {number} finish
 */
function solve(links, start, finish) {
  const { parent } = searchFrom(links, start);
  return parent[finish] < 0 ? [] : toRoot(parent, finish).reverse();
}
