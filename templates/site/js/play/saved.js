// Runs in progress, kept apart from the best times. This is a stored format, with a version of its own.
"use strict";

const RUNS_KEY = "mazebook.runs";
const RUNS_VERSION = 1;
/** The runs of this many mazes are kept, the latest first. */
const MOST_RUNS = 20;

/** @typedef {{trail: number[], elapsedMs: number, helped: boolean, blind: boolean}} SavedRun */

/**
 * Null if a later version wrote them, since they must then be left alone.
 * @returns {{id: string, run: SavedRun | null, abandoned: SavedRun | null}[] | null}
 */
function savedRuns() {
  const stored = storedJson(RUNS_KEY);
  if (stored?.version > RUNS_VERSION) return null;
  return Array.isArray(stored?.mazes) ? stored.mazes.filter(Boolean) : [];
}

/**
 * @param {Run | null} run
 * @returns {SavedRun | null}
 */
function packedRun(run) {
  if (!run?.begun) return null;
  const { trail, elapsedMs, helped, blindThroughout } = run;
  return { trail: trailCells(trail), elapsedMs: Math.floor(elapsedMs), helped, blind: blindThroughout };
}

/**
 * Null unless it is an unfinished run that the board's moves allow.
 * @param {Board} board
 * @param {SavedRun | null | undefined} saved
 */
function unpackedRun(board, saved) {
  if (!Array.isArray(saved?.trail) || !Number.isInteger(saved.elapsedMs) || saved.elapsedMs < 0) return null;
  const { trail, elapsedMs, helped, blind } = saved;
  const isLegal = trail.slice(1).every((cell, index) => slotOf(board.links, trail[index], cell) >= 0);
  if (trail[0] !== board.start || !isLegal) return null;
  const run = Object.assign(new Run(board), { elapsedMs, helped: !!helped, blindThroughout: !!blind });
  run.retrace(trail);
  return trailParts(run.trail).some((part) => solves(board, part)) ? null : run;
}

/**
 * What is stored for a run; null if it is solved or never began.
 * @param {Run} run
 */
function entryOf(run) {
  if (run.solved || !(run.begun || run.abandoned)) return null;
  return { id: run.board.id, run: packedRun(run), abandoned: packedRun(run.abandoned) };
}

/** A board's stored run, which all its tabs share. A tab writes only its own changes, so a stale one loses nothing. */
class SharedRun {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    /** The entry as this tab last read or wrote it, in JSON. */
    this.known = "null";
  }

  /** The run that an earlier visit or another tab has stored, unless this tab knows it already. */
  news() {
    const saved = savedRuns()?.find((maze) => maze.id === this.board.id);
    const run = unpackedRun(this.board, saved?.run) ?? new Run(this.board);
    run.abandoned = unpackedRun(this.board, saved?.abandoned);
    const entry = entryOf(run);
    if (!entry || JSON.stringify(entry) === this.known) return null;
    this.known = JSON.stringify(entry);
    return run;
  }

  /** @param {Run} run */
  save(run) {
    const entry = entryOf(run);
    const text = JSON.stringify(entry);
    const others = text !== this.known && savedRuns()?.filter((maze) => maze.id !== this.board.id);
    if (!others) return;
    const mazes = (entry ? [entry, ...others] : others).slice(0, MOST_RUNS);
    if (storeJson(RUNS_KEY, { version: RUNS_VERSION, mazes })) this.known = text;
  }
}
