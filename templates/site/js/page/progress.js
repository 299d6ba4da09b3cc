// What the browser remembers. This is a stored format: a change to it needs a new version and a migration.
"use strict";

const PROGRESS_KEY = "mazebook.progress";
const PROGRESS_VERSION = 1;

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

function storedProgress() {
  try {
    return JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {Progress} */
function loadProgress() {
  if (unsavedProgress) return unsavedProgress;
  const stored = storedProgress();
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
  unsavedProgress = progress;
  if (storedProgress()?.version > PROGRESS_VERSION) return;
  try {
    localStorage.setItem(PROGRESS_KEY, JSON.stringify(progress));
    unsavedProgress = null;
  } catch {
    // The game goes on, and forgets when the page closes.
  }
}

/**
 * @param {Progress} progress
 * @param {string} id
 * @param {keyof BestTimes} mode
 */
function bestTime(progress, id, mode) {
  const time = progress.solved[id]?.[mode];
  return typeof time === "number" && time >= 0 ? time : undefined;
}
