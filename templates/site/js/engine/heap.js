// A binary heap of numbers.
"use strict";

class Heap {
  /** @param {(item: number) => number} rank The item of the least rank comes out first. */
  constructor(rank) {
    this.rank = rank;
    /** @type {number[]} */
    this.items = [];
  }

  /** @param {number} item */
  push(item) {
    const { items, rank } = this;
    let at = items.length;
    while (at && rank(items[(at - 1) >> 1]) > rank(item)) {
      items[at] = items[(at - 1) >> 1];
      at = (at - 1) >> 1;
    }
    items[at] = item;
  }

  pop() {
    const { items, rank } = this;
    const least = items[0];
    const last = items[items.length - 1];
    let at = 0;
    for (let child = 1; child < items.length; child = 2 * at + 1) {
      if (child + 1 < items.length && rank(items[child + 1]) < rank(items[child])) child++;
      if (rank(items[child]) >= rank(last)) break;
      items[at] = items[child];
      at = child;
    }
    items[at] = last;
    items.pop();
    return least;
  }
}
