// What each animation shows: a list of steps, and the ground that they are drawn on.
"use strict";

/**
 * @typedef {object} Film
 * @property {number[][]} steps Each is an action, two cells and, for a solver, the side that it comes from.
 * @property {Scene[]} scenes One for each step.
 * @property {Point[]} centers
 * @property {number[]} box
 * @property {number[]} passages Those that are there before the first step, as pairs end to end.
 * @property {number[]} gates
 * @property {string[]} spectrum
 * @property {string} outcome What to say at the end.
 * @typedef {object} Studio What mazebook/output/site/lessons.py gave the page.
 * @property {number} columns
 * @property {number} rows
 * @property {number} longestRun How many cells a head of multi-head digs.
 * @property {string[]} spectrum
 * @property {Record<string, number[]>} recorded Python's own steps, three numbers each.
 * @property {{centers: Point[], passages: number[], start: number, finish: number, box: number[]}} ground
 */

/**
 * A generator that the browser has runs afresh each time; any other is replayed.
 * @param {Studio} studio
 * @param {string} name
 * @returns {Film}
 */
function generatorFilm(studio, name) {
  const { columns, rows, recorded, spectrum } = studio;
  const count = columns * rows;
  /** @type {number[][]} */
  const steps = [];
  const seed = freshSeed();
  if (name in GENERATORS) {
    const graph = { neighbors: squareNeighbors(columns, rows), start: 0, finish: count - 1 };
    GENERATORS[name].steps(graph, stream(seed), (...step) => steps.push(step));
  } else {
    for (let at = 0; at < recorded[name].length; at += 3) steps.push(recorded[name].slice(at, at + 3));
  }
  const scenes = [...(STORIES[name]?.(steps, studio) ?? steps.map((step) => ({ step })))];
  return {
    steps: scenes.map(({ step }) => step),
    scenes,
    centers: Array.from({ length: count }, (_, cell) => [
      (cell % columns) + 0.5,
      Math.floor(cell / columns) + 0.5,
    ]),
    box: [0, 0, columns, rows],
    passages: [],
    gates: [],
    spectrum,
    outcome: say(name in GENERATORS ? "film.live" : "film.recorded", { steps: scenes.length, seed }),
  };
}

/**
 * @param {Studio} studio
 * @param {string} name
 * @returns {Film}
 */
function solverFilm({ ground, spectrum }, name) {
  const { centers, passages, start, finish, box } = ground;
  const links = linksOf(centers.length, passages);
  const { steps, route } = SOLVERS[name]({ links, start, finish, center: (cell) => centers[cell] });
  const legs = route.slice(1).map((cell, index) => [ROUTE, route[index], cell]);
  const length = legs.reduce((sum, [, a, b]) => sum + distance(centers[a], centers[b]), 0);
  return {
    steps: [...steps, ...legs],
    scenes: [
      ...steps.map((step) => ({ step, caption: say("film.searching") })),
      ...legs.map((step) => ({ step, caption: say("film.tracing") })),
    ],
    centers,
    box,
    passages,
    gates: [start, finish],
    spectrum,
    outcome: say("film.searched", { cells: steps.length, moves: legs.length, length: decimal(length, 1) }),
  };
}
