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
  if (trail[0] !== board.start || !isLegal || trail.includes(board.finish)) return null;
  const run = Object.assign(new Run(board), { elapsedMs, helped: !!helped, blindThroughout: !!blind });
  run.retrace(trail);
  return run;
}

/**
 * A run that is solved is forgotten. One that never began leaves alone what another tab may have saved.
 * @param {Run} run
 */
function saveRun(run) {
  const { id } = run.board;
  const others = savedRuns()?.filter((maze) => maze.id !== id);
  if (!others || !(run.begun || run.abandoned)) return;
  const own = run.solved ? [] : [{ id, run: packedRun(run), abandoned: packedRun(run.abandoned) }];
  storeJson(RUNS_KEY, { version: RUNS_VERSION, mazes: [...own, ...others].slice(0, MOST_RUNS) });
}

/**
 * The run that was left on this board, or a new one.
 * @param {Board} board
 */
function resumedRun(board) {
  const saved = savedRuns()?.find((maze) => maze.id === board.id);
  const run = unpackedRun(board, saved?.run) ?? new Run(board);
  run.abandoned = unpackedRun(board, saved?.abandoned);
  return run;
}
