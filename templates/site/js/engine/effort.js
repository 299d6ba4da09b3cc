// How much pencil work a maze without loops is: `TreeGrader` of mazebook/maze/solving/effort.py, which explains it.
"use strict";

/** @typedef {{effort: number, traps: number}} Grade */

const GLANCE = 3;
const DEEPEST = 15;
/** A branch's effort and its count as a trap are added up in one number, the traps in the high bits. */
const TRAP = 2 ** 32;
const WEIGHT = Float64Array.from({ length: DEEPEST + 1 }, (_, depth) =>
  depth > GLANCE ? depth - GLANCE + TRAP : 0,
);

/**
 * With the tree hung from cell 0: the depths of the branches below and above each cell's own edge,
 * the weight of all branches at each cell, and the sums of weights from the root.
 * @param {Links} links
 */
function weighBranches(links) {
  const { count } = links;
  const { order, parent } = searchFrom(links, 0);
  const [down, runnerUp] = [new Uint8Array(count).fill(1), new Uint8Array(count).fill(1)];
  const [branches, sums] = [new Float64Array(count), new Float64Array(count)];
  const [up, level] = [new Uint8Array(count), new Int32Array(count)];
  for (let index = count - 1; index; index--) {
    const cell = order[index];
    const above = parent[cell];
    const depth = Math.min(down[cell] + 1, DEEPEST);
    branches[above] += WEIGHT[down[cell]];
    runnerUp[above] = Math.max(runnerUp[above], Math.min(depth, down[above]));
    down[above] = Math.max(down[above], depth);
  }
  for (let index = 1; index < count; index++) {
    const cell = order[index];
    const above = parent[cell];
    const sibling = down[cell] + 1 >= down[above] ? runnerUp[above] : down[above];
    up[cell] = Math.min(Math.max(up[above] + 1, sibling), DEEPEST);
    sums[cell] = sums[above] + 1 + branches[cell] - WEIGHT[down[cell]];
    branches[cell] += WEIGHT[up[cell]];
    level[cell] = level[above] + 1;
  }
  return { parent, level, down, up, branches, sums };
}

/**
 * Grades any pair of gates in the time of its solution, and its `route` finds that solution.
 * @param {Links} links
 * @returns {((start: number, finish: number) => Grade) & {route: (start: number, finish: number) => number[]}}
 */
function treeGrader(links) {
  const { parent, level, down, up, branches, sums } = weighBranches(links);
  /** @type {(start: number, finish: number) => number[]} */
  const route = (start, finish) => {
    /** @type {[number[], number[]]} */
    const [outward, back] = [[], []];
    while (start !== finish) {
      if (level[start] >= level[finish]) {
        outward.push(start);
        start = parent[start];
      } else {
        back.push(finish);
        finish = parent[finish];
      }
    }
    return outward.concat(start, back.reverse());
  };
  /** @type {(start: number, finish: number) => Grade} */
  const grade = (start, finish) => {
    const [low, high] = level[start] >= level[finish] ? [start, finish] : [finish, start];
    let [fork, last] = [low, low];
    while (level[fork] > level[high]) fork = parent[(last = fork)];
    for (let other = high; fork !== other; other = parent[other]) fork = parent[fork];
    const total = sums[low] + sums[high] - 2 * sums[fork] + branches[fork] + 1;
    const one = total - branches[low] + WEIGHT[up[low]];
    const other = total - branches[high] + WEIGHT[fork === high ? down[last] : up[high]];
    return { effort: Math.min(one % TRAP, other % TRAP), traps: Math.floor(Math.min(one, other) / TRAP) };
  };
  return Object.assign(grade, { route });
}
