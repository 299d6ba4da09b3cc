// What a scene draws over the maze. The screen is dark in both themes, and a cell is one unit wide.
"use strict";

const TAIL_STEPS = 14;
const MARK = { white: "#fff", dark: "#141829", loop: "#ff5c5c", hunt: "#ffe27a" };

/**
 * A line through some points; through one, a dot.
 * @param {CanvasRenderingContext2D} context
 * @param {number[][]} points
 * @param {string} color
 * @param {number} width
 */
function strokeThrough(context, points, color, width) {
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.beginPath();
  // Some browsers leave out a line of no length.
  context.moveTo(points[0][0] + 1e-3, points[0][1]);
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} center
 * @param {string} color
 */
function drawRing(context, center, color) {
  strokeThrough(context, [center], color, 0.92);
  strokeThrough(context, [center], MARK.dark, 0.6);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Film} film
 * @param {number} shown
 */
function drawMarks(context, { steps, scenes, centers }, shown) {
  const { step, thread, loop, isErased, sweep, goal, head = step[2] } = scenes[shown - 1];
  /** @type {(cells: number[], color: string, width: number) => void} */
  const through = (cells, color, width) =>
    strokeThrough(
      context,
      cells.map((cell) => centers[cell]),
      color,
      width,
    );

  if (sweep) {
    const [[left, middle], [right]] = sweep.map((cell) => centers[cell]);
    through(sweep, `${MARK.hunt}80`, 0.96);
    for (let x = left; x < right; x++) drawArrow(context, [x, middle], [x + 1, middle], MARK.white);
  }
  if (thread?.length) {
    through(thread, `${MARK.dark}80`, 0.28);
    through(thread, MARK.white, 0.15);
    through([thread[0]], MARK.white, 0.36);
  }
  if (!thread) {
    steps.slice(Math.max(0, shown - TAIL_STEPS), shown).forEach(([action, a, b], index) => {
      if (action === WALK) through([a, b], `rgb(255 255 255 / ${(index + 1) / TAIL_STEPS})`, 0.16);
    });
  }
  if (loop) {
    context.setLineDash(isErased ? [0.01, 0.24] : []);
    through(loop, MARK.loop, isErased ? 0.13 : 0.3);
    context.setLineDash([]);
  }
  if (goal !== undefined) drawRing(context, centers[goal], MARK.hunt);
  if (head >= 0) through([head], MARK.white, 0.8);
  if (step[0] === BACK) {
    const behind = between(centers[step[1]], centers[head], 2);
    drawArrow(context, centers[head], behind, MARK.dark);
  }
}

/**
 * A short arrow that stands on one point and points toward another, a cell away.
 * @param {CanvasRenderingContext2D} context
 * @param {Point} from
 * @param {Point} toward
 * @param {string} color
 */
function drawArrow(context, [x, y], toward, color) {
  const [across, down] = [toward[0] - x, toward[1] - y];
  /** @type {(ahead: number, aside: number) => Point} */
  const at = (ahead, aside) => [x + across * ahead - down * aside, y + down * ahead + across * aside];
  strokeThrough(context, [at(0.04, -0.17), at(0.22, 0), at(0.04, 0.17)], color, 0.1);
  strokeThrough(context, [at(-0.2, 0), at(0.2, 0)], color, 0.1);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Film} film
 * @param {Scene} scene
 */
function drawArrows(context, { centers }, { arrows = [], head = 0 }) {
  strokeThrough(context, [centers[head]], MARK.dark, 1);
  strokeThrough(context, [centers[head]], MARK.white, 0.84);
  arrows.forEach((other, cell) => {
    if (other >= 0) drawArrow(context, centers[cell], centers[other], MARK.dark);
  });
}
