// What the browser remembers. This is a stored format: a change to it needs a new version and a migration.
"use strict";

const PROGRESS_KEY = "mazebook.progress";
const PROGRESS_VERSION = 1;
/** Less would show as 0.00, which nobody could beat. */
const LEAST_TIME_MS = 10;

/**
 * A maze that was solved has a record, by its id. Its best times, in milliseconds, are those without help.
 * @typedef {{sighted?: number, blind?: number}} BestTimes
 * @typedef {{version: number, blind: boolean, theme: string, solved: Record<string, BestTimes>}} Progress
 */

/**
 * Stands in for storage that is blocked, full or written by a later version.
 * @type {Progress | null}
 */
let unsavedProgress = null;

/** @param {string} key */
function storedJson(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Says whether it was stored. If not the game goes on, and forgets when the page closes.
 * @param {string} key
 * @param {object} value
 */
function storeJson(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @returns {Progress} */
function loadProgress() {
  if (unsavedProgress) return unsavedProgress;
  const stored = storedJson(PROGRESS_KEY);
  const known = stored?.version === PROGRESS_VERSION ? stored : {};
  return {
    version: PROGRESS_VERSION,
    blind: known.blind === true,
    theme: ["light", "dark"].includes(known.theme) ? known.theme : "auto",
    solved: known.solved instanceof Object ? known.solved : {},
  };
}

/**
 * It reads afresh before it writes, so that two tabs keep each other's times.
 * @param {(progress: Progress) => void} change
 */
function changeProgress(change) {
  const progress = loadProgress();
  change(progress);
  const isLater = storedJson(PROGRESS_KEY)?.version > PROGRESS_VERSION;
  unsavedProgress = !isLater && storeJson(PROGRESS_KEY, progress) ? null : progress;
}

/**
 * @param {Progress} progress
 * @param {string} id
 * @param {keyof BestTimes} mode
 */
function bestTime(progress, id, mode) {
  const time = progress.solved[id]?.[mode];
  return typeof time === "number" && time >= LEAST_TIME_MS ? time : undefined;
}
