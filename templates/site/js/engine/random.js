// Python's random stream, draw for draw: MT19937, seeded as mazebook/core/rng.py seeds it.
"use strict";

/** @typedef {() => number} Stream Each call gives the next number in [0, 1). */

const TWISTER_WORDS = 624;
const TWISTER_SHIFT = 397;

/**
 * The stream with this name.
 * @param {...(string | number)} name
 * @returns {Stream}
 */
function stream(...name) {
  const bytes = new TextEncoder().encode(name.join("/") + "\x01");
  const key = new Int32Array(Math.ceil(bytes.length / 4));
  bytes.forEach((byte, index) => (key[index >> 2] |= byte << (8 * (index % 4))));
  const state = seededState(key);
  let used = TWISTER_WORDS;

  function word() {
    if (used === TWISTER_WORDS) {
      twist(state);
      used = 0;
    }
    let bits = state[used++];
    bits ^= bits >>> 11;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return bits ^ (bits >>> 18);
  }
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}

/**
 * The reference implementation's `init_by_array`.
 * @param {Int32Array} key
 */
function seededState(key) {
  const state = new Int32Array(TWISTER_WORDS);
  /** @type {(index: number, factor: number) => number} */
  const stirred = (index, factor) => Math.imul(state[index - 1] ^ (state[index - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let index = 1; index < TWISTER_WORDS; index++) state[index] = stirred(index, 1812433253) + index;

  let at = 1;
  function advance() {
    if (++at < TWISTER_WORDS) return;
    state[0] = state[TWISTER_WORDS - 1];
    at = 1;
  }
  for (let turn = 0; turn < Math.max(TWISTER_WORDS, key.length); turn++, advance()) {
    state[at] = (state[at] ^ stirred(at, 1664525)) + key[turn % key.length] + (turn % key.length);
  }
  for (let turn = 1; turn < TWISTER_WORDS; turn++, advance()) {
    state[at] = (state[at] ^ stirred(at, 1566083941)) - at;
  }
  state[0] = 0x80000000;
  return state;
}

/** @param {Int32Array} state */
function twist(state) {
  for (let index = 0; index < TWISTER_WORDS; index++) {
    const joined = (state[index] & 0x80000000) | (state[(index + 1) % TWISTER_WORDS] & 0x7fffffff);
    state[index] =
      state[(index + TWISTER_SHIFT) % TWISTER_WORDS] ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
  }
}

/**
 * An index below `count`.
 * @param {Stream} random
 * @param {number} count
 */
function below(random, count) {
  return Math.floor(random() * count);
}

/**
 * Fisher-Yates, in place, from the last item down.
 * @param {Stream} random
 * @param {number[] | Int32Array} items
 */
function shuffle(random, items) {
  for (let last = items.length - 1; last > 0; last--) {
    const other = below(random, last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
}
