// Three ways to a route. Each lists its steps as [action, from, to, side], ending with the route itself.
"use strict";

const ROUTE = 3;

/**
 * @typedef {{links: Links, start: number, finish: number, center: (cell: number) => Point}} Ground
 * @typedef {{steps: number[][], route: number[]}} Searched
 */

/** @type {Record<string, (ground: Ground) => Searched>} */
const SOLVERS = {
  "breadth-first"({ links, start, finish }) {
    const { order, parent } = searchFrom(links, start);
    const steps = [...order.subarray(1, order.indexOf(finish) + 1)].map((cell) => [
      OPEN,
      parent[cell],
      cell,
      0,
    ]);
    return { steps, route: toRoot(parent, finish).reverse() };
  },

  bidirectional({ links, start, finish }) {
    const parents = [start, finish].map((root) =>
      new Int32Array(links.count).fill(-1).fill(root, root, root + 1),
    );
    const fronts = [[start], [finish]];
    const steps = [];
    // A whole level at a time, so that the first meeting is on a shortest route.
    for (let side = 0; ; side = 1 - side) {
      const reached = [];
      for (const cell of fronts[side]) {
        for (const other of around(links, cell).filter((next) => parents[side][next] < 0)) {
          parents[side][other] = cell;
          reached.push(other);
          steps.push([OPEN, cell, other, side]);
          if (parents[1 - side][other] < 0) continue;
          return {
            steps,
            route: [...toRoot(parents[0], other).reverse(), ...toRoot(parents[1], other).slice(1)],
          };
        }
      }
      fronts[side] = reached;
    }
  },

  dijkstra({ links, start, finish, center }) {
    const parent = new Int32Array(links.count).fill(-1);
    const offers = [{ from: start, cell: start, length: 0 }];
    const waiting = new Heap((offer) => offers[offer].length);
    const steps = [];
    waiting.push(0);
    while (parent[finish] < 0) {
      const { from, cell, length } = offers[waiting.pop()];
      if (parent[cell] >= 0) continue;
      parent[cell] = from;
      if (cell !== start) steps.push([OPEN, from, cell, 0]);
      for (const other of around(links, cell)) {
        const offer = { from: cell, cell: other, length: length + distance(center(cell), center(other)) };
        waiting.push(offers.push(offer) - 1);
      }
    }
    return { steps, route: toRoot(parent, finish).reverse() };
  },
};
