// From a recipe to its puzzle, as mazebook/maze/making does it for a whole square grid with gates at top and bottom.
"use strict";

/**
 * @typedef {{low: number, high: number, typical: number, needsTraps: boolean}} Level Percentiles of effort.
 * @typedef {{columns: number, rows: number, generator: string, difficulty: string, seed: string,
 *   effort?: number, fair?: boolean}} Recipe
 * @typedef {Grade & {recipe: Recipe, links: Links, start: number, finish: number, flaw: number}} Puzzle
 * @typedef {{low: number, high: number, target: number, traps: number, tolerance: number}} Goal
 */

const GATE_TRIES = 32;
const ATTEMPTS_PER_SAMPLE = 5;
const ENOUGH_FAIR = 100;
const MOST_SAMPLES = 4;
const DETOUR_TENTHS = 13;

/** @param {Recipe} recipe */
function gateTries({ generator, columns }) {
  return GENERATORS[generator].needsGates ? 1 : Math.min(GATE_TRIES, columns * columns);
}

/** @param {Recipe} recipe */
function sampleSize(recipe) {
  const side = Math.floor(Math.sqrt(recipe.columns * recipe.rows));
  return Math.max(4, Math.min(200, Math.floor(2000 / side))) * (gateTries(recipe) > 3 ? 1 : 2);
}

/**
 * How far a route is from fair: the sum of the `Faults` of mazebook/maze/making/fairness.py.
 * @param {Recipe} recipe
 * @param {Links} links
 * @param {number[]} route
 */
function flawOf({ columns, rows }, { first, count }, route) {
  const steps = route.length - 1;
  const fewestSteps = rows - 1 + Math.abs((route[0] % columns) - (route[steps] % columns));
  const direct = Math.max(Math.ceil((fewestSteps * DETOUR_TENTHS) / 10) - steps, 0);
  const forkless = !route.some((cell, step) => step < steps && first[cell + 1] - first[cell] > 2);
  const hasInside = (columns - 2) * (rows - 2) * 4 >= count;
  const onRim = route.filter((cell) => cell < columns || cell >= count - columns || (cell + 1) % columns < 2);
  return direct + Number(forkless) + (hasInside ? Math.max(onRim.length - (route.length >> 1), 0) : 0);
}

/**
 * One maze of the recipe's stream, with each of several places for its gates.
 * @param {Links} neighbors
 * @param {Recipe} recipe
 * @param {number} attempt
 * @returns {Generator<Puzzle, void>}
 */
function* candidates(neighbors, recipe, attempt) {
  const random = stream(recipe.seed, attempt);
  const drawGates = () => ({
    start: below(random, recipe.columns),
    finish: neighbors.count - recipe.columns + below(random, recipe.columns),
  });
  const first = drawGates();
  const links = carve(recipe.generator, { neighbors, ...first }, random);
  const grade = treeGrader(links);
  for (let tried = 0; tried < gateTries(recipe); tried++) {
    const gates = tried ? drawGates() : first;
    const flaw = recipe.fair ? flawOf(recipe, links, grade.route(gates.start, gates.finish)) : 0;
    yield { recipe, links, flaw, ...gates, ...grade(gates.start, gates.finish) };
  }
}

/**
 * The efforts of unselected mazes, those without a flaw if there are any.
 * The sample's seed is fixed, so every book shares the same bands.
 * @param {Links} neighbors
 * @param {Recipe} recipe
 */
function spreadOf(neighbors, recipe) {
  /** @type {[Grade[], Grade[]]} */
  const [sound, every] = [[], []];
  const mazes = sampleSize(recipe);
  const enough = Math.min(ENOUGH_FAIR, mazes * gateTries(recipe));
  for (let attempt = 0; attempt < mazes * (sound.length < enough ? MOST_SAMPLES : 1); attempt++) {
    for (const { effort, traps, flaw } of candidates(
      neighbors,
      { ...recipe, seed: "calibration" },
      attempt,
    )) {
      every.push({ effort, traps });
      if (!flaw) sound.push({ effort, traps });
    }
  }
  const grades = sound.length ? sound : every;
  const [efforts, traps] = [grades.map((grade) => grade.effort), grades.map((grade) => grade.traps)];
  for (const values of [efforts, traps]) values.sort((a, b) => a - b);
  return {
    /** @param {number} percentile */
    at: (percentile) =>
      efforts[Math.min(efforts.length - 1, Math.floor((efforts.length * percentile) / 100))],
    medianTraps: traps[traps.length >> 1],
  };
}

/**
 * @param {Links} neighbors
 * @param {Recipe} recipe
 * @param {Level} level
 * @returns {Goal}
 */
function goalOf(neighbors, recipe, level) {
  if (recipe.effort) {
    const slack = Math.max(1, Math.floor(recipe.effort / 40));
    const tolerance = Math.max(1, Math.floor(recipe.effort / 20));
    return {
      low: recipe.effort - slack,
      high: recipe.effort + slack,
      target: recipe.effort,
      traps: 0,
      tolerance,
    };
  }
  if (recipe.difficulty === "any")
    return { low: 0, high: Infinity, target: 0, traps: 0, tolerance: Infinity };
  const spread = spreadOf(neighbors, recipe);
  return {
    low: level.low ? spread.at(level.low) : 0,
    high: level.high < 100 ? spread.at(level.high) : Infinity,
    target: 0,
    traps: level.needsTraps ? spread.medianTraps : 0,
    tolerance: Infinity,
  };
}

/**
 * How a puzzle falls short, the gravest way first.
 * @param {Goal} goal
 * @param {Puzzle} puzzle
 */
function missOf(goal, { effort, traps, flaw }) {
  const outside = Math.max(goal.low - effort, effort - goal.high, 0) + Math.max(goal.traps - traps, 0) * 4;
  const offTarget = goal.target ? Math.abs(effort - goal.target) : 0;
  return { outside, offTarget, ways: [+(offTarget > goal.tolerance), +(flaw > 0), outside, flaw, offTarget] };
}

/**
 * @param {number[]} ways
 * @param {number[]} others
 */
function isNearer(ways, others) {
  const at = ways.findIndex((way, index) => way !== others[index]);
  return at >= 0 && ways[at] < others[at];
}

/**
 * The first maze that meets the goal, or else the nearest. It is bounded by attempts, never by time.
 * @param {Recipe} recipe
 * @param {Level} level
 */
function makePuzzle(recipe, level) {
  const neighbors = squareNeighbors(recipe.columns, recipe.rows);
  const takesAny = recipe.difficulty === "any" && !recipe.effort;
  const goal = goalOf(neighbors, recipe, level);
  const sample = sampleSize(recipe);
  let best;
  for (let attempt = 0; ; attempt++) {
    for (const puzzle of candidates(neighbors, recipe, attempt)) {
      if (takesAny && !puzzle.flaw) return { ...puzzle, onTarget: true };
      const miss = missOf(goal, puzzle);
      if (!best || isNearer(miss.ways, best.ways)) best = { puzzle, ...miss };
    }
    if (!best) throw new Error("a candidate has no gates");
    const nearEnough = best.offTarget * 400 <= goal.target * (attempt + 2);
    const isMet = nearEnough && !best.outside && !best.puzzle.flaw;
    const hopeless = recipe.effort && attempt >= sample && best.offTarget * 3 > recipe.effort;
    if (isMet || hopeless || attempt + 1 === sample * ATTEMPTS_PER_SAMPLE) {
      return { ...best.puzzle, onTarget: !best.outside };
    }
  }
}
