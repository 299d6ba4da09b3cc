"use strict";

GENERATORS["origin-shift"] = {
  steps({ neighbors }, random, report) {
    const { count, first, to } = neighbors;
    const { order, parent: arrow } = searchFrom(neighbors, 0);
    for (const cell of order.subarray(1)) report(OPEN, arrow[cell], cell);

    const wasOrigin = new Uint8Array(count);
    wasOrigin[0] = 1;
    for (let origin = 0, waiting = count - 1; waiting;) {
      const cell = (arrow[origin] = to[first[origin] + below(random, first[origin + 1] - first[origin])]);
      if (arrow[cell] === origin) {
        report(WALK, origin, cell);
      } else {
        report(CLOSE, cell, arrow[cell]);
        report(OPEN, origin, cell);
      }
      origin = cell;
      waiting -= 1 - wasOrigin[cell];
      wasOrigin[cell] = 1;
    }
  },
};
