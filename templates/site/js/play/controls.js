// The game's buttons, switches and keys.
"use strict";

const ZOOM_STEP = 1.6;

/** @param {Game} game */
function listenToControls(game) {
  const { stage, blindSwitch, answerSwitch, camera } = game;
  /** @type {[string, string[], () => void][]} */
  const commands = [
    ["#undo", ["u", "backspace"], () => game.undo()],
    ["#hint", ["h"], () => game.hint()],
    ["#restart", ["r"], () => game.restart()],
    ["#zoom-in", ["+", "="], () => game.zoomBy(ZOOM_STEP)],
    ["#zoom-out", ["-"], () => game.zoomBy(1 / ZOOM_STEP)],
    ["#zoom-fit", ["0"], () => camera.fit()],
  ];
  for (const [button, , action] of commands)
    document.querySelector(button)?.addEventListener("click", action);
  blindSwitch.addEventListener("change", () => game.setBlind(blindSwitch.checked));
  answerSwitch?.addEventListener("change", () => (game.helped ||= answerSwitch.checked));
  addEventListener("beforeprint", () => camera.fit());
  // Going back to a page restores it as it was left, though blind mode may have changed since.
  addEventListener("pageshow", () => game.showBlindness());
  stage.addEventListener("pointerdown", () => stage.classList.remove("keyed"));

  addEventListener("keydown", (event) => {
    if (!event.key || !isForMaze(event, stage)) return;
    const [key, heading] = [event.key.toLowerCase(), headingOf(event)];
    const command = commands.find(([, keys]) => keys.includes(key));
    if (heading >= 0) {
      stage.classList.add("keyed");
      const next = exitToward(game.board, game.trail, heading);
      if (next !== undefined)
        game.move(event.shiftKey ? corridor(game.board, game.trail.cell, next) : [next]);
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
