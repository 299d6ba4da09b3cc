"use strict";

GENERATORS["prim"] = {
  steps({ neighbors }, random, report) {
    const taken = new Uint8Array(neighbors.count);
    /** @type {[number, number][]} */
    const frontier = [];
    /** @param {number} cell */
    function join(cell) {
      taken[cell] = 1;
      for (const other of neighborsWhere(neighbors, cell, taken, 0)) frontier.push([cell, other]);
    }
    join(below(random, neighbors.count));
    while (frontier.length) {
      const index = below(random, frontier.length);
      const [cell, other] = frontier[index];
      frontier[index] = frontier[frontier.length - 1];
      frontier.pop();
      if (taken[other]) continue;
      report(OPEN, cell, other);
      join(other);
    }
  },
};
