"use strict";

GENERATORS["solution-first"] = {
  needsGates: true,
  steps({ neighbors, start, finish }, random, report) {
    const cameFrom = new Int32Array(neighbors.count).fill(start);
    grow(neighbors, start, new Uint8Array(neighbors.count), random, (_, a, b) => (cameFrom[b] = a), finish);
    const route = toRoot(cameFrom, finish).reverse();

    const taken = new Uint8Array(neighbors.count);
    route.forEach((cell, index) => {
      taken[cell] = 1;
      if (index) report(OPEN, route[index - 1], cell);
    });
    shuffle(random, route);
    for (const cell of route) grow(neighbors, cell, taken, random, report);
  },
};
