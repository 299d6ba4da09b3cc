// Which part of the maze the stage shows.
"use strict";

const LARGEST_CELL_PX = 90;
/** The player is kept this share of the view away from its edges. */
const FOLLOW_MARGIN = 0.22;
const GLIDE_MS = 260;
/** With these smaller than the first size on the screen, play zooms in until they are of the second. */
const CELL_PX = [9, 24];
const CELL_WITH_SIGN_PX = [14, 28];
const ROAD_PX = [14, 28];
const ROADS_PX = [8, 18];
const TYPE_PX = [8, 13];
const LETTER_PX = [10, 12.5];

/**
 * @param {Board} board
 * @param {number} scale Screen pixels to a unit of the maze.
 */
function zoomToPlay(board, scale) {
  const { panel, pitch, doorway, road, roads, barred, climbs, letterSize } = board;
  /** @type {(size: number, px: number[]) => number} */
  const toShow = (size, [least, roomy]) => {
    const px = scale * size;
    return px < least ? roomy / px : 1;
  };
  if (panel) return toShow(panel[2], TYPE_PX);
  if (road) return toShow(doorway, ROAD_PX);
  const cellPx = barred?.size || climbs?.size ? CELL_WITH_SIGN_PX : CELL_PX;
  const forWays = roads ? toShow(doorway, ROADS_PX) : toShow(pitch, cellPx);
  return Math.max(forWays, letterSize ? toShow(letterSize, LETTER_PX) : 1);
}

class Camera {
  /**
   * @param {HTMLElement} stage
   * @param {(view: number[]) => void} show Given the left, top, width and height that are in sight.
   */
  constructor(stage, show) {
    this.stage = stage;
    this.show = show;
    this.box = [0, 0, 1, 1];
    this.pitch = 1;
    this.zoom = 1;
    /** @type {Point} */
    this.middle = [0, 0];
    this.held = false;
    this.glide = 0;
    new ResizeObserver(() => this.lookAt(this.middle)).observe(stage);
  }

  /** Screen pixels to a unit of the maze. */
  get scale() {
    const { width, height } = this.stage.getBoundingClientRect();
    return Math.min(width / this.box[2], height / this.box[3]) * this.zoom || 1;
  }

  /** @returns {Point} */
  get span() {
    const { width, height } = this.stage.getBoundingClientRect();
    return [width / this.scale, height / this.scale];
  }

  /** @param {Board} board */
  frame({ box, pitch, panel, letterSize }) {
    // Small type in a large cell must be able to grow until it can be read.
    Object.assign(this, { box, pitch: Math.min(pitch, (panel?.[2] ?? letterSize ?? pitch) * 4) });
    this.fit();
  }

  fit() {
    this.zoom = 1;
    this.lookAt(this.middle);
  }

  /** @param {number[]} point */
  lookAt(point) {
    const { box, span, zoom } = this;
    cancelAnimationFrame(this.glide);
    for (const axis of [0, 1]) {
      const middle = box[axis] + box[axis + 2] / 2;
      // Anywhere within the whole view, margins included, so that zooming never shifts its fixed place.
      const play = (span[axis] * (zoom - 1)) / 2;
      this.middle[axis] = Math.max(middle - play, Math.min(middle + play, point[axis]));
    }
    this.show([this.middle[0] - span[0] / 2, this.middle[1] - span[1] / 2, ...span]);
  }

  /**
   * @param {number} factor
   * @param {Point} fixed The place in the maze that stays where it is on the screen.
   */
  zoomBy(factor, fixed) {
    const before = this.zoom;
    this.zoom = Math.max(1, before * Math.min(factor, LARGEST_CELL_PX / (this.scale * this.pitch)));
    this.lookAt(between(fixed, this.middle, before / this.zoom));
  }

  /**
   * @param {number} rightPx
   * @param {number} downPx
   */
  panBy(rightPx, downPx) {
    if (this.zoom > 1)
      this.lookAt([this.middle[0] - rightPx / this.scale, this.middle[1] - downPx / this.scale]);
  }

  /**
   * @param {Point} point
   * @param {Point} onScreen
   */
  bring(point, onScreen) {
    const there = this.toMaze(onScreen);
    this.lookAt(this.middle.map((at, axis) => at + point[axis] - there[axis]));
  }

  /**
   * The nearest middle that keeps the point away from the edges.
   * @param {Point} point
   */
  middleFor(point) {
    const reach = this.span.map((length) => length * (0.5 - FOLLOW_MARGIN));
    return /** @type {Point} */ (
      point.map((at, axis) => Math.max(at - reach[axis], Math.min(at + reach[axis], this.middle[axis])))
    );
  }

  /** @param {Point} point */
  isNearEdge(point) {
    return this.zoom > 1 && distance(this.middleFor(point), this.middle) > 0;
  }

  /** @param {Point} point */
  follow(point) {
    if (!this.held && this.isNearEdge(point)) this.lookAt(this.middleFor(point));
  }

  /** Keep still, and follow nothing, until released. */
  hold() {
    cancelAnimationFrame(this.glide);
    this.held = true;
  }

  /** @param {Point} [point] If it is near an edge it glides to the middle, to make room for the next stroke. */
  release(point) {
    this.held = false;
    if (!point || !this.isNearEdge(point)) return;
    const [from, began] = [/** @type {Point} */ ([...this.middle]), performance.now()];
    const step = () => {
      const share = prefersStillness() ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      this.lookAt(between(from, point, share * (2 - share)));
      if (share < 1) this.glide = requestAnimationFrame(step);
    };
    step();
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  withinStage([x, y]) {
    const { left, top, right, bottom } = this.stage.getBoundingClientRect();
    return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  toMaze([x, y]) {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const { scale, middle } = this;
    return [middle[0] + (x - left - width / 2) / scale, middle[1] + (y - top - height / 2) / scale];
  }
}
