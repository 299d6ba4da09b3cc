// A road without walls, for a small finger: it may wobble and cut corners, and nothing that it drew is lost.
"use strict";

/** In cells: enough to cut a sharp corner, and too few to skip a loop. */
const ROAD_AHEAD = 6;
/** How far a pointer may be from the middle of the road: in its widths, and on the screen if that is more. */
const ROAD_SLACK = 1.1;
const ROAD_SLACK_PX = 20;

/**
 * The steps onward to the part of the road that is nearest to the point; none if the point is off it.
 * @param {Board} board
 * @param {number} cell
 * @param {Point} point
 * @param {number} slack
 */
function stepsAlongRoad(board, cell, point, slack) {
  const ahead = Array.from(
    { length: Math.min(ROAD_AHEAD, board.finish - cell) + 1 },
    (_, step) => cell + step,
  );
  const gaps = ahead.map((other) => distance(board.center(other), point));
  const least = Math.min(...gaps);
  return least < slack ? ahead.slice(1, gaps.indexOf(least) + 1) : [];
}

/**
 * @param {Game} game
 * @param {Point} point
 * @param {boolean} continued
 */
function dragAlongRoad(game, point, continued) {
  const { board, trail, camera } = game;
  const slack = Math.max(board.doorway * ROAD_SLACK, ROAD_SLACK_PX / camera.scale);
  if (game.move(stepsAlongRoad(board, trail.cell, point, slack), continued)) return true;
  const isOff = trailCells(trail).every((cell) => distance(board.center(cell), point) > 2 * slack);
  if (isOff && !game.solved) showNote("offRoad");
  return false;
}
