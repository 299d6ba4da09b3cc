"use strict";

GENERATORS["hunt-and-kill"] = {
  steps({ neighbors }, random, report) {
    const taken = new Uint8Array(neighbors.count);
    const touching = new Heap((cell) => cell);
    let cell = below(random, neighbors.count);
    for (;;) {
      taken[cell] = 1;
      const choices = neighborsWhere(neighbors, cell, taken, 0);
      if (choices.length) {
        const chosen = choices[below(random, choices.length)];
        for (const other of choices) if (other !== chosen) touching.push(other);
        report(OPEN, cell, chosen);
        cell = chosen;
        continue;
      }
      while (taken[cell]) {
        if (!touching.items.length) return;
        cell = touching.pop();
      }
      const doors = neighborsWhere(neighbors, cell, taken, 1);
      report(OPEN, doors[below(random, doors.length)], cell);
    }
  },
};
