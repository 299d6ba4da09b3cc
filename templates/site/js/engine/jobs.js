// The long jobs, which run in a worker so that the page never freezes. Each yields results as it goes.
"use strict";

const SEEDS_PER_SHEET = 5;

const JOBS = {
  /** @param {{recipe: Recipe, level: Level}} job */
  *puzzle({ recipe, level }) {
    yield makePuzzle(recipe, level);
  },

  /**
   * Different mazes within 2.5% of the level's typical effort; fewer than `count` if the grid has too few.
   * @param {{recipe: Recipe, level: Level, count: number}} job
   */
  *classSet({ recipe, level, count }) {
    const effort = spreadOf(squareNeighbors(recipe.columns, recipe.rows), recipe).at(level.typical);
    const seen = new Set();
    for (let number = 1; seen.size < count && number <= count * SEEDS_PER_SHEET; number++) {
      const puzzle = makePuzzle({ ...recipe, seed: `${recipe.seed}-${number}`, effort }, level);
      const walls = puzzle.links.to.join();
      if (!puzzle.onTarget || seen.has(walls)) continue;
      seen.add(walls);
      yield puzzle;
    }
  },

  /**
   * A maze for each recipe, at the effort that is typical of a book's mazes of its size.
   * @param {{recipes: Recipe[], level: Level}} job
   */
  *pupilPuzzles({ recipes, level }) {
    /** @type {Record<string, number>} */
    const efforts = {};
    for (const recipe of recipes) {
      const { columns, rows } = recipe;
      const effort = (efforts[`${columns}x${rows}`] ??= spreadOf(squareNeighbors(columns, rows), {
        ...recipe,
        generator: "dfs",
      }).at(level.typical));
      yield makePuzzle({ ...recipe, effort }, level);
    }
  },

  /**
   * Corner-to-corner solution lengths, in batches that grow, so that the first ones can be watched.
   * @param {{columns: number, rows: number, generator: string, samples: number, seed: string}} job
   * @returns {Generator<Tally>}
   */
  *sample({ columns, rows, generator, samples, seed }) {
    const neighbors = squareNeighbors(columns, rows);
    const graph = { neighbors, start: 0, finish: neighbors.count - 1 };
    const random = stream(seed);
    /** @type {Tally} */
    const tally = { samples: 0, lengths: new Map(), deadEnds: 0 };
    const largestBatch = Math.ceil(200000 / neighbors.count);
    while (tally.samples < samples) {
      const batch = Math.min(largestBatch, Math.ceil((tally.samples + 1) / 12), samples - tally.samples);
      for (let made = 0; made < batch; made++) {
        const links = carve(generator, graph, random);
        const { length } = solve(links, graph.start, graph.finish);
        tally.lengths.set(length, (tally.lengths.get(length) ?? 0) + 1);
        for (let cell = 0; cell < links.count; cell++) {
          if (links.first[cell + 1] - links.first[cell] === 1) tally.deadEnds++;
        }
      }
      tally.samples += batch;
      yield tally;
    }
  },
};

/** @typedef {{samples: number, lengths: Map<number, number>, deadEnds: number}} Tally */

/** The worker's whole program. It works only when asked for more, so results never pile up in the page. */
function serveJobs() {
  /** @type {Iterator<unknown>} */
  let results;
  self.onmessage = ({ data }) => {
    if (data) results = JOBS[/** @type {keyof JOBS} */ (data.name)](data.job);
    self.postMessage(results.next());
  };
}
