"use strict";

GENERATORS["kruskal"] = {
  steps({ neighbors: { count, first, to } }, random, report) {
    const owner = new Int32Array(to.length);
    const edges = new Int32Array(to.length / 2);
    const leaders = new Int32Array(count);
    for (let cell = 0, listed = 0; cell < count; cell++) {
      leaders[cell] = cell;
      for (let slot = first[cell]; slot < first[cell + 1]; slot++) {
        owner[slot] = cell;
        if (cell < to[slot]) edges[listed++] = slot;
      }
    }
    shuffle(random, edges);

    /** @param {number} cell */
    function leaderOf(cell) {
      while (leaders[cell] !== cell) cell = leaders[cell] = leaders[leaders[cell]];
      return cell;
    }
    for (const slot of edges) {
      const one = leaderOf(owner[slot]);
      const other = leaderOf(to[slot]);
      leaders[one] = other;
      if (one !== other) report(OPEN, owner[slot], to[slot]);
    }
  },
};
