// How long the steps of a film stay on the screen.
"use strict";

/** At the usual speed a film takes this long, unless that would be slower or faster than the eye can follow. */
const FILM_SECONDS = 12;
const STEPS_PER_SECOND = { least: 20, most: 160 };
/** A fast film starts at this pace, so that its idea can be seen, and gains one step a second for so many taken. */
const RUN_UP = { fasterThan: 40, first: 5, steps: 5 };
const LEAST_CAPTION_SECONDS = 0.12;

/**
 * At the usual speed.
 * @param {Film} film
 */
function secondsPerStep({ scenes }) {
  const { least, most } = STEPS_PER_SECOND;
  const pace = Math.max(least, Math.min(most, scenes.length / FILM_SECONDS));
  let taken = 0;
  return scenes.map(({ beats = 1 }) => {
    taken += Math.min(1, beats);
    return beats / (pace > RUN_UP.fasterThan ? Math.min(pace, RUN_UP.first + taken / RUN_UP.steps) : pace);
  });
}

/**
 * Whether a step's caption lasts long enough to be more than a flicker.
 * @param {Film} film
 * @param {number} index
 * @param {number[]} durations
 * @param {number} haste
 */
function isReadable({ scenes }, index, durations, haste) {
  let seconds = 0;
  for (let at = index; at < scenes.length && scenes[at].caption === scenes[index].caption; at++) {
    seconds += durations[at] / haste;
  }
  return seconds >= LEAST_CAPTION_SECONDS;
}
