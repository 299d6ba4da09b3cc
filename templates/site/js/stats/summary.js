// From a tally of solution lengths to its figures and its bars.
"use strict";

const MOST_BARS = 60;

/** @param {Tally} tally */
function summarize({ samples, lengths }) {
  const rising = [...lengths].sort(([a], [b]) => a - b);
  const mean = rising.reduce((sum, [length, count]) => sum + length * count, 0) / samples;
  const squares = rising.reduce((sum, [length, count]) => sum + (length - mean) ** 2 * count, 0);
  const sd = samples > 1 ? Math.sqrt(squares / (samples - 1)) : 0;
  let passed = 0;
  const [median] = rising.find(([, count]) => (passed += count) * 2 >= samples) ?? [0];
  const [shortest, longest] = [rising[0][0], rising[rising.length - 1][0]];
  return { mean, sd, median, shortest, longest, margin: (1.96 * sd) / Math.sqrt(samples) };
}

/**
 * Shares of the sample, and of the exact distribution, in bars of equal width.
 * The lengths on one grid are all odd or all even, so a bar is an even number wide or they would make a comb.
 * @param {Tally} tally
 * @param {[number, number][]} exact Each length with its chance.
 */
function histogram({ samples, lengths }, exact) {
  const all = [...lengths.keys(), ...exact.map(([length]) => length)];
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const width = 2 * Math.ceil((most - least + 2) / (2 * MOST_BARS));
  const bars = Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, index) => ({
    from: least + index * width,
    to: least + (index + 1) * width - 2,
    sampled: 0,
    exact: 0,
  }));
  for (const [length, count] of lengths)
    bars[Math.floor((length - least) / width)].sampled += count / samples;
  for (const [length, chance] of exact) bars[Math.floor((length - least) / width)].exact += chance;
  return bars;
}
