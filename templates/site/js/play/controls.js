// The game's buttons, switches and keys.
"use strict";

const ZOOM_STEP = 1.6;

/**
 * @param {Game} game
 * @param {number} heading
 * @param {boolean} toFork
 */
function moveByKey(game, heading, toFork) {
  const { board, trail } = game;
  if (game.solved) return;
  // Before a start is chosen any move takes the first, which says nothing about the right one.
  const next = game.isOutside ? startCells(board)[0] : exitToward(board, trail, heading);
  if (next === undefined) {
    if (board.leaps) game.refuse();
    else if (board.panel) showNote("noStep");
  } else if (toFork && !board.road && !barredFrom(board, trail.cell).includes(next)) {
    game.move(corridor(board, trail.cell, next));
    if (board.roads) glide(game, trail);
  } else {
    game.step(next);
  }
  game.stage.scrollIntoView({ block: "nearest" });
}

/**
 * Space and Enter climb too, unless they are needed to press what has the focus or to scroll.
 * @param {Game} game
 * @param {KeyboardEvent} event
 */
function asksToClimb({ board, trail }, event) {
  const key = keyName(event);
  if (key === "l") return Boolean(board.climbs?.size);
  const isFree = !(event.target instanceof Element && event.target.matches("a, button, input, summary"));
  return [" ", "enter"].includes(key) && isFree && Boolean(board.climbs?.has(trail.cell));
}

/** @param {Game} game */
function listenToControls(game) {
  const { stage, blindSwitch, answerSwitch, camera } = game;
  /** @type {[string, string[], () => void][]} */
  const commands = [
    ["#undo", ["u", "backspace"], () => game.undo()],
    ["#redo", ["y"], () => game.redo()],
    ["#hint", ["h"], () => game.hint()],
    ["#restart", ["r"], () => game.restart()],
    ["#zoom-in", ["+", "="], () => game.zoomBy(ZOOM_STEP)],
    ["#zoom-out", ["-"], () => game.zoomBy(1 / ZOOM_STEP)],
    ["#zoom-fit", ["0"], () => camera.fit()],
  ];
  for (const [button, , action] of commands)
    document.querySelector(button)?.addEventListener("click", action);
  blindSwitch.addEventListener("change", () => game.setBlind(blindSwitch.checked));
  document.querySelector("#lights-on")?.addEventListener("click", () => {
    game.setBlind(false);
    stage.focus({ preventScroll: true });
  });
  answerSwitch?.addEventListener("change", () => {
    if (answerSwitch.checked) game.run.noteHelp();
    game.save();
  });
  addEventListener("beforeprint", () => camera.fit());
  // Going back to a page restores it as it was left, though its run and blind mode may have changed since.
  for (const name of ["pageshow", "storage"]) addEventListener(name, () => game.catchUp());
  // A phone may close a hidden tab without another event.
  document.addEventListener("visibilitychange", () => document.hidden && game.save());
  addEventListener("pagehide", () => game.save());
  stage.addEventListener("pointerdown", () => (stage.dataset.input = "pointer"));

  addEventListener("keydown", (event) => {
    if (!event.key || !isForMaze(event, stage)) return;
    const [key, heading] = [keyName(event), headingOf(event)];
    const command = commands.find(([, keys]) => keys.includes(key));
    const start = startCells(game.board)[Number(event.code.match(/^Digit(\d)$/)?.[1]) - 1];
    if (heading >= 0) {
      stage.dataset.input = "keys";
      // A key that is held runs along a corridor, but must not chain jumps, answers or whole roads.
      const { leaps, panel, roads } = game.board;
      if (!(event.repeat && (leaps || panel || roads))) moveByKey(game, heading, event.shiftKey !== !!roads);
    } else if (asksToClimb(game, event)) {
      if (!event.repeat) game.climb();
    } else if (start !== undefined) {
      game.choose(start);
    } else if (command) {
      command[2]();
    } else if (key === "b") {
      game.setBlind(!blindSwitch.checked);
    } else {
      return;
    }
    event.preventDefault();
  });
}
