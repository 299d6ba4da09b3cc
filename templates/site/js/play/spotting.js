// Things to spot in a world: a tap on one rings it. They are no part of the run, and are not stored.
"use strict";

/** A tap may miss a small thing by this much. */
const SPOT_SLOP_PX = 4;

/** @type {Set<number[]>} */
const spotted = new Set();

/**
 * @param {Game} game
 * @param {Point} point
 * @returns {boolean} Whether a thing that had no ring is there.
 */
function spotAt({ board: { hidden = [] }, camera }, point) {
  const isAt = (/** @type {number[]} */ [x, y, radius]) =>
    distance([x, y], point) < radius + SPOT_SLOP_PX / camera.scale;
  const thing = hidden.find((each) => !spotted.has(each) && isAt(each));
  if (!thing) return false;
  spotted.add(thing);
  setPath("#spotted", [...spotted].map(([x, y, radius]) => ringsPath([[x, y]], radius)).join(""));
  const counts = { found: spotted.size, total: hidden.length };
  showNote("news", spotted.size < hidden.length ? say("kit.spotted", counts) : say("kit.all_spotted"));
  return true;
}
