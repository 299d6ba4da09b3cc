// From a recipe to its puzzle, as mazebook/puzzles does it for a whole square grid with gates at top and bottom.
"use strict";

/**
 * @typedef {{low: number, high: number, typical: number, needsTraps: boolean}} Level Percentiles of effort.
 * @typedef {{columns: number, rows: number, generator: string, difficulty: string, seed: string,
 *   effort?: number}} Recipe
 * @typedef {Grade & {recipe: Recipe, links: Links, start: number, finish: number}} Puzzle
 * @typedef {{low: number, high: number, target: number, traps: number}} Goal
 */

const GATE_TRIES = 32;
const ATTEMPTS_PER_SAMPLE = 5;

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
    yield { recipe, links, ...gates, ...grade(gates.start, gates.finish) };
  }
}

/**
 * The efforts of unselected mazes. The sample's seed is fixed, so every book shares the same bands.
 * @param {Links} neighbors
 * @param {Recipe} recipe
 */
function spreadOf(neighbors, recipe) {
  /** @type {[number[], number[]]} */
  const [efforts, traps] = [[], []];
  for (let attempt = 0; attempt < sampleSize(recipe); attempt++) {
    for (const puzzle of candidates(neighbors, { ...recipe, seed: "calibration" }, attempt)) {
      efforts.push(puzzle.effort);
      traps.push(puzzle.traps);
    }
  }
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
    return { low: recipe.effort - slack, high: recipe.effort + slack, target: recipe.effort, traps: 0 };
  }
  const spread = spreadOf(neighbors, recipe);
  return {
    low: level.low ? spread.at(level.low) : 0,
    high: level.high < 100 ? spread.at(level.high) : Infinity,
    target: 0,
    traps: level.needsTraps ? spread.medianTraps : 0,
  };
}

/**
 * How far outside the goal, and then how far from its target.
 * @param {Goal} goal
 * @param {Grade} grade
 */
function missOf(goal, { effort, traps }) {
  return {
    outside: Math.max(goal.low - effort, effort - goal.high, 0) + Math.max(goal.traps - traps, 0) * 4,
    offTarget: goal.target ? Math.abs(effort - goal.target) : 0,
  };
}

/**
 * The first maze that meets the goal, or else the nearest. It is bounded by attempts, never by time.
 * @param {Recipe} recipe
 * @param {Level} level
 */
function makePuzzle(recipe, level) {
  const neighbors = squareNeighbors(recipe.columns, recipe.rows);
  if (recipe.difficulty === "any" && !recipe.effort) {
    const [first] = candidates(neighbors, recipe, 0);
    return { ...first, onTarget: true };
  }
  const goal = goalOf(neighbors, recipe, level);
  const sample = sampleSize(recipe);
  let best;
  for (let attempt = 0; ; attempt++) {
    for (const puzzle of candidates(neighbors, recipe, attempt)) {
      const miss = missOf(goal, puzzle);
      if (!best || (miss.outside - best.outside || miss.offTarget - best.offTarget) < 0)
        best = { puzzle, ...miss };
    }
    if (!best) throw new Error("a candidate has no gates");
    const nearEnough = !best.outside && best.offTarget * 400 <= goal.target * (attempt + 2);
    const hopeless = recipe.effort && attempt >= sample && best.offTarget * 3 > recipe.effort;
    if (nearEnough || hopeless || attempt + 1 === sample * ATTEMPTS_PER_SAMPLE) {
      return { ...best.puzzle, onTarget: !best.outside };
    }
  }
}
