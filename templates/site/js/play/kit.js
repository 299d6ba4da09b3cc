// The row under the maze, for what its rules add: things to hold, starts to choose among, and ladders.
"use strict";

/** @param {Board} board */
function startCells({ starts }) {
  return [...(starts?.keys() ?? [])];
}

/**
 * For each of the board's finds, whether the trail has picked it up.
 * @param {Board} board
 * @param {Trail | null} trail
 */
function heldOn({ finds }, trail) {
  if (!finds) return [];
  const passed = new Set(trail ? trailCells(trail) : []);
  return finds.map(({ cells }) => cells.some((cell) => passed.has(cell)));
}

/**
 * Until a start is chosen, path data for a box round each and its first marker.
 * @param {Board} board
 * @param {number} cell
 */
function startsInSight(board, cell) {
  const boxes = (isOutside(board, cell) ? startCells(board) : []).map((start) => {
    const [[x, y], half] = [board.center(start), board.pitch * 0.6];
    const [pin = [x, y, x, y]] = markersOf(board, start);
    const [left, top] = [Math.min(x - half, pin[0]), Math.min(y - half, pin[1])];
    return `M${left} ${top}H${Math.max(x + half, pin[2])}V${Math.max(y + half, pin[3])}H${left}z`;
  });
  return boxes.join("");
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function kitPart(tag, attributes, ...children) {
  const made = withAttributes(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

/**
 * @param {Record<string, string | number>} attributes
 * @param {string} text
 * @param {() => void} action
 */
function kitButton(attributes, text, action) {
  const button = kitPart("button", { type: "button", class: "button", ...attributes }, text);
  button.addEventListener("click", action);
  return button;
}

/**
 * A place for each find, with a copy of its picture from the maze.
 * @param {NonNullable<Board["finds"]>} finds
 */
function heldList(finds) {
  const places = finds.map(({ box: [left, top, right, bottom] }, index) => {
    const picture = document.querySelector(`[data-find="${index}"]`)?.cloneNode(true).childNodes ?? [];
    const view = { viewBox: [left, top, right - left, bottom - top].join(" "), role: "img" };
    return kitPart("li", {}, svgElement("svg", view, ...picture));
  });
  return kitPart("ul", { id: "held", "aria-label": say("kit.things") }, ...places);
}

/** @param {Game} game */
function layOutKit(game) {
  const { finds, starts, climbs } = game.board;
  const parts = [];
  if (finds) parts.push(heldList(finds));
  if (starts) {
    const buttons = [...starts].map(([cell, name], index) => {
      const names = {
        "data-start": cell,
        "aria-keyshortcuts": index + 1,
        title: say("kit.start_key", { number: index + 1 }),
      };
      return kitButton(names, name, () => game.choose(cell));
    });
    parts.push(
      kitPart("div", { role: "group", "aria-label": say("kit.starts") }, say("kit.start_at"), ...buttons),
    );
  }
  if (climbs?.size) parts.push(kitButton({ id: "climb", "aria-keyshortcuts": "L" }, "", () => game.climb()));
  document.querySelector("#kit")?.replaceChildren(...parts);
}

/**
 * @param {Board} board
 * @param {Trail} trail
 */
function showKit(board, trail) {
  heldOn(board, trail).forEach((isHeld, index) => {
    const place = `#held li:nth-child(${index + 1})`;
    for (const part of document.querySelectorAll(`[data-find="${index}"], [data-opens="${index}"], ${place}`))
      part.classList.toggle("taken", isHeld);
    const label = say(isHeld ? "kit.held" : "kit.not_held", { thing: board.finds?.[index].name ?? "" });
    document.querySelector(`${place} svg`)?.setAttribute("aria-label", label);
  });
  for (const button of document.querySelectorAll("[data-start]")) {
    const isChosen = Number(button.getAttribute("data-start")) === trailCells(trail)[1];
    button.setAttribute("aria-pressed", String(isChosen));
  }
  const [button, climb] = [document.querySelector("#climb"), board.climbs?.get(trail.cell)];
  button?.toggleAttribute("disabled", !climb);
  button?.replaceChildren(
    climb ? (climb.up ? say("kit.climb_up") : say("kit.climb_down")) : say("kit.climb"),
  );
}

/**
 * Say what there is to do, or what has just happened, where the player stands.
 * @param {Board} board
 * @param {Trail} trail
 */
function showSituation(board, trail) {
  const { cell, before } = trail;
  const [climb, start] = [board.climbs?.get(cell), board.starts?.get(cell)];
  const had = heldOn(board, before);
  const found = board.finds?.find(({ cells }, index) => cells.includes(cell) && !had[index]);
  if (cell === board.finish) showNote("");
  else if (isOutside(board, cell)) showNote("news", say("kit.choose", { last: startCells(board).length }));
  else if (found && board.gathers)
    showNote("news", say("kit.gathered", { found: had.filter(Boolean).length + 1, total: had.length }));
  else if (found) showNote("news", say("kit.found", { thing: found.name }));
  else if (start) showNote("news", say("kit.chosen", { start }));
  else if (!climb) showNote("");
  else if (climb.to === before?.cell) showNote("news", say(climb.up ? "kit.went_down" : "kit.went_up"));
  else showNote(climb.up ? "up" : "down");
}
