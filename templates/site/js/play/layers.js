// What the game draws over the maze: the trail, the player and the darkness.
"use strict";

/** In cells. The light fades out over its last quarter, which leaves a circle about three cells across. */
const LIGHT_RADIUS = 1.9;
const CONFETTI = 36;
/** However small the cells are on the screen, the dot and the goal have this radius. */
const LEAST_RADIUS_PX = 5;

/**
 * Wide enough to cover a stage of any shape.
 * @param {Board} board
 */
function cloakSide({ box }) {
  return 40 * Math.max(box[2], box[3]);
}

/**
 * A theme's own template may do without any of the paths.
 * @param {string} selector
 * @param {string} path
 */
function setPath(selector, path) {
  const target = document.querySelector(selector);
  if (path) target?.setAttribute("d", path);
  else target?.removeAttribute("d");
}

/**
 * @param {string} selector
 * @param {Board} board
 * @param {number[]} cells
 */
function drawRoute(selector, board, cells) {
  const shown = cells.filter((cell) => !isOutside(board, cell));
  const pathOf = board.leaps ? arcsPath : board.panel ? linksPath : board.roads ? roadsPath : routePath;
  setPath(selector, shown.length ? pathOf(board, shown) : "");
}

/**
 * @param {Board} board
 * @param {number[]} cells From the player on, or back to where it went astray.
 */
function drawHint(board, cells) {
  if (board.panel && cells.length === 2) setPath("#hint-line", stepPath(board, cells[0], cells[1]));
  else drawRoute("#hint-line", board, cells);
}

/**
 * Mark a step that the rules forbid: its signpost or its square, or else the doorway.
 * @param {Board} board
 * @param {number} cell
 * @param {number} to
 */
function drawRefusal(board, cell, to) {
  const door = board.roads
    ? doorOnRoad(board, cell, to)
    : (board.door(cell, to) ?? between(board.center(cell), board.center(to), 0.5));
  setPath("#refused", board.panel ? stepPath(board, cell, to) : ringsPath([door], board.doorway * 0.62));
}

/**
 * Where something is printed in the cell, the circle becomes a thin ring round it.
 * @param {string} selector
 * @param {Board} board
 * @param {number} cell
 * @param {number} radius
 */
function placeCircle(selector, board, cell, radius) {
  const [[cx, cy], ring] = [board.center(cell), ringRound(board, cell)];
  const circle = withAttributes(element(selector, Element), { cx, cy, r: ring ?? radius });
  circle.classList.toggle("ring", ring !== undefined);
}

/**
 * @param {Board} board
 * @param {number} cell Where the player is.
 * @param {number} scale Screen pixels to a unit of the maze.
 */
function placeDots(board, cell, scale) {
  const least = LEAST_RADIUS_PX / scale;
  placeCircle("#dot", board, cell, Math.max(board.doorway * 0.33, least));
  placeCircle("#goal", board, board.finish, Math.max(board.doorway * 0.26, least * 0.8));
}

/**
 * @param {HTMLElement} stage
 * @param {Board} board
 */
function sizeLayers(stage, board) {
  const { box, doorway } = board;
  const side = cloakSide(board);
  const cloak = { x: -side / 2, y: -side / 2, width: side, height: side };
  withAttributes(element("#darkness-layer rect", Element), cloak);
  stage.style.setProperty("--doorway", `${doorway}px`);
  const { leaps, panel, tile, signposts, finds, road, roads } = board;
  const manners = {
    leaps,
    road,
    roads,
    panels: panel,
    shades: tile,
    signposts: signposts?.size,
    lanes: finds,
  };
  for (const [name, isSo] of Object.entries(manners))
    element("#game", HTMLElement).classList.toggle(name, Boolean(isSo));
  withAttributes(element("#halo", Element), { r: Math.max(doorway * 0.33, Math.max(box[2], box[3]) / 50) });
}

/**
 * @param {Board} board
 * @param {Trail} trail
 */
function drawPlayer(board, trail) {
  const [cx, cy] = board.center(trail.cell);
  for (const part of ["#halo", "#light"]) withAttributes(element(part, Element), { cx, cy });
  const [cells, outside] = [trailCells(trail), isOutside(board, trail.cell)];
  const light = board.pitch * LIGHT_RADIUS + (board.rooms?.get(trail.cell) ?? 0);
  withAttributes(element("#light", Element), { r: outside ? 0 : light });
  element("#game", HTMLElement).classList.toggle("outside", outside);
  drawRoute("#trail", board, cells);
  setPath("#shade", board.panel ? passedPath(board, cells) : tilesPath(board, cells));
  setPath("#frame", board.panel ? panelPath(board, trail.cell) : "");
  setPath("#choices", choicesPath(board, trail.cell));
  drawLandings(board, trail.cell);
  for (const passing of ["#hint-line", "#refused"]) setPath(passing, "");
  element("#key-labels", Element).replaceChildren(...(outside ? [] : keyLabels(board, trail)));
}

/**
 * Rings round the places that the player can go to without walking: the starts, or a ladder's other end.
 * @param {Board} board
 * @param {number} cell
 */
function choicesPath(board, cell) {
  const { starts, climbs, center, pitch, doorway } = board;
  if (starts && isOutside(board, cell)) return ringsPath([...starts.keys()].map(center), doorway * 0.36);
  const climb = climbs?.get(cell);
  return climb ? ringsPath([center(climb.to)], pitch * 0.62) : "";
}

/**
 * The middle and the side of the label for a step. It leaves the next cell if something is printed there.
 * @param {Board} board
 * @param {number} cell
 * @param {number} other
 * @returns {[Point, number]}
 */
function labelRoom(board, cell, other) {
  const { center, pitch, finds = [] } = board;
  if (board.roads) return labelOnRoad(board, cell, other);
  if (board.signposts?.size) return labelAtSignpost(board, cell, other);
  /** @param {number} each */
  const hasSign = (each) =>
    ringRound(board, each) !== undefined || finds.some(({ box }) => gapToBox(center(each), box) === 0);
  if (!hasSign(other)) return [center(other), pitch * 0.6];
  return [between(center(cell), center(other), hasSign(cell) ? 0.5 : 0.3), pitch * 0.36];
}

/**
 * Where passages run at odd angles, each way on shows the key that takes it.
 * @param {Board} board
 * @param {Trail} trail
 */
function keyLabels(board, { cell, before }) {
  const ways = [...ownHeadings(board, cell)];
  // At the dead end of a road, a child needs to be shown the way back.
  const onward = board.roads && ways.length < 2 ? ways : ways.filter(([, other]) => other !== before?.cell);
  if (board.square && onward.every(([heading]) => heading % 2 === 0)) return [];
  return onward.map(([heading, other]) => {
    const [x, y] = board.center(other);
    const glyph =
      heading % 2
        ? svgElement("text", { y: 4.4 }, COMPASS[heading][0])
        : svgElement("path", { d: "M-4 0h8M0-4l4 4-4 4", transform: `rotate(${heading * 45})` });
    const [[right, down], size] = labelRoom(board, cell, other);
    const place = {
      transform: `translate(${x} ${y}) translate(${right - x} ${down - y}) scale(${size / 16})`,
      "data-key": COMPASS[heading][1],
    };
    return svgElement("g", place, svgElement("rect", { x: -8, y: -8, width: 16, height: 16, rx: 4 }), glyph);
  });
}

/**
 * @param {Board} board
 * @param {number} reach How far it flies, in the maze's units.
 */
function throwConfetti(board, reach) {
  if (prefersStillness()) return;
  const [cx, cy] = board.center(board.finish);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const fleck = svgElement("circle", { cx, cy, r: reach / 45, fill: `hsl(${piece * 47} 85% 58%)` });
    const [angle, far] = [Math.random() * 2 * Math.PI, reach * (0.3 + 0.7 * Math.random())];
    const landing = `translate(${Math.cos(angle) * far}px, ${Math.sin(angle) * far - reach / 3}px)`;
    element("#player-layer", Element).append(fleck);
    fleck.animate(
      { transform: ["none", landing], opacity: [1, 1, 1, 0] },
      { duration: 1400, easing: "cubic-bezier(.1, .7, .3, 1)" },
    ).onfinish = () => fleck.remove();
  }
}
