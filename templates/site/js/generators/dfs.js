"use strict";

GENERATORS["dfs"] = {
  steps: ({ neighbors }, random, report) =>
    grow(neighbors, 0, new Uint8Array(neighbors.count), random, report),
};

/**
 * Carve from `cell` into every free cell that it can reach, or until `goal`. A forced move draws no number.
 * @param {Links} neighbors
 * @param {number} cell
 * @param {Uint8Array} taken
 * @param {Stream} random
 * @param {StepReport} report
 */
function grow(neighbors, cell, taken, random, report, goal = -1) {
  taken[cell] = 1;
  /** @type {number[]} */
  const forks = [];
  while (cell !== goal) {
    const choices = neighborsWhere(neighbors, cell, taken, 0);
    if (!choices.length) {
      const fork = forks.pop();
      if (fork === undefined) return;
      cell = fork;
      continue;
    }
    if (choices.length > 1) forks.push(cell);
    const other = choices[choices.length > 1 ? below(random, choices.length) : 0];
    taken[other] = 1;
    report(OPEN, cell, other);
    cell = other;
  }
}
