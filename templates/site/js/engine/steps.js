// What a generator is given, what it reports, and how its steps add up to a maze.
// Each file in generators/ makes the same draws, in the same order, as the Python file of its name.
"use strict";

const OPEN = 0;
const CLOSE = 1;
const WALK = 2;

/**
 * @typedef {{neighbors: Links, start: number, finish: number}} Graph
 * @typedef {(action: number, from: number, to: number) => void} StepReport
 * @typedef {{steps: (graph: Graph, random: Stream, report: StepReport) => void, needsGates?: boolean}} Carver
 */

/**
 * Each generator's file adds itself.
 * @type {Record<string, Carver>}
 */
const GENERATORS = {};

/**
 * @param {string} generator
 * @param {Graph} graph
 * @param {Stream} random
 * @returns {Links}
 */
function carve(generator, graph, random) {
  const { neighbors } = graph;
  const isOpen = new Uint8Array(neighbors.to.length);
  GENERATORS[generator].steps(graph, random, (action, a, b) => {
    if (action === WALK) return;
    isOpen[slotOf(neighbors, a, b)] = isOpen[slotOf(neighbors, b, a)] = action === OPEN ? 1 : 0;
  });
  const { count } = neighbors;
  const first = new Int32Array(count + 1);
  const to = new Int32Array(2 * (count - 1));
  for (let cell = 0, slot = 0, kept = 0; cell < count; first[++cell] = kept) {
    for (; slot < neighbors.first[cell + 1]; slot++) if (isOpen[slot]) to[kept++] = neighbors.to[slot];
  }
  return { count, first, to };
}

/**
 * The neighbours of `cell` that are in the maze already (1), or those that are not (0).
 * @param {Links} neighbors
 * @param {number} cell
 * @param {Uint8Array} taken
 * @param {0 | 1} wanted
 */
function neighborsWhere({ first, to }, cell, taken, wanted) {
  const found = [];
  for (let slot = first[cell]; slot < first[cell + 1]; slot++) {
    if (taken[to[slot]] === wanted) found.push(to[slot]);
  }
  return found;
}
