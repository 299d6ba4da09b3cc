// Pictures of a puzzle that was made in the browser. A cell is one unit wide.
"use strict";

const WALL_WIDTH = 0.14;

/**
 * Room round the walls for the arrows, which grow with the maze so that they can be found.
 * @param {Recipe} recipe
 */
function marginOf({ columns, rows }) {
  return Math.max(1.1, Math.max(columns, rows) / 32);
}

/**
 * @param {Puzzle} puzzle
 * @returns {Board}
 */
function boardFromPuzzle({ recipe, links, start, finish }) {
  const { columns, rows, generator, difficulty, fair, seed } = recipe;
  const margin = marginOf(recipe);
  return {
    id: `made/${columns}x${rows}/${generator}/${difficulty}${fair ? "+fair" : ""}/${seed}`,
    links,
    start,
    finish,
    box: [-WALL_WIDTH, -margin, columns + 2 * WALL_WIDTH, rows + 2 * margin],
    pitch: 1,
    doorway: 1 - WALL_WIDTH,
    square: true,
    center: (cell) => [(cell % columns) + 0.5, Math.floor(cell / columns) + 0.5],
    door: () => undefined,
    isTunnel: () => false,
  };
}

/**
 * Every straight run of wall that is in sight, as its corner, width and height, one of which is 0.
 * @param {Puzzle} puzzle
 * @param {number[]} view
 * @param {(x: number, y: number, width: number, height: number) => void} draw
 */
function eachWall({ recipe: { columns, rows }, links, start, finish }, view, draw) {
  const [left, top] = [Math.max(0, Math.floor(view[0])), Math.max(0, Math.floor(view[1]))];
  const right = Math.min(columns, Math.ceil(view[0] + view[2]));
  const bottom = Math.min(rows, Math.ceil(view[1] + view[3]));
  /** @param {number} cell */
  const hasRoof = (cell) =>
    cell >= links.count
      ? cell - columns !== finish
      : cell !== start && slotOf(links, cell, cell - columns) < 0;
  for (let y = top; y <= bottom; y++) {
    for (let x = left, from = left; x <= right; x++) {
      if (x < right && hasRoof(y * columns + x)) continue;
      if (x > from) draw(from, y, x - from, 0);
      from = x + 1;
    }
  }
  for (let x = left; x <= right; x++) {
    for (let y = top, from = top; y <= bottom; y++) {
      if (y < bottom && (x === columns || slotOf(links, y * columns + x, y * columns + x - 1) < 0)) continue;
      if (y > from) draw(x, from, 0, y - from);
      from = y + 1;
    }
  }
}

/**
 * Path data for the arrows that lead in and out.
 * @param {Puzzle} puzzle
 */
function arrowsPath({ recipe, start, finish }) {
  const size = marginOf(recipe) * 0.62;
  /** @type {(cell: number, tip: number) => string} */
  const arrow = (cell, tip) => {
    const half = size * 0.42;
    const x = Math.max(half, Math.min(recipe.columns - half, (cell % recipe.columns) + 0.5));
    return `M${x} ${tip}l${half} ${-size}l${-half} ${size / 4}l${-half} ${-size / 4}z`;
  };
  return arrow(start, -size * 0.3) + arrow(finish, recipe.rows + size * 1.3);
}

/** @param {Puzzle} puzzle */
function answerPath(puzzle) {
  return routePath(boardFromPuzzle(puzzle), solve(puzzle.links, puzzle.start, puzzle.finish));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Puzzle} puzzle
 * @param {number[]} view
 * @param {string} ink
 */
function paintPuzzle(context, puzzle, view, ink) {
  const scale = context.canvas.width / view[2];
  context.fillStyle = ink;
  // Walls on whole pixels are sharp, but in cells of a pixel or two they would run together in bands.
  const place = scale >= 4 ? Math.round : Number;
  const thick = scale >= 4 ? Math.max(1, Math.round(WALL_WIDTH * scale)) : scale * 0.3;
  eachWall(puzzle, view, (x, y, width, height) => {
    const [left, top] = [(x - view[0]) * scale - thick / 2, (y - view[1]) * scale - thick / 2];
    const [right, bottom] = [place(left + width * scale), place(top + height * scale)];
    context.fillRect(place(left), place(top), right - place(left) + thick, bottom - place(top) + thick);
  });
  context.setTransform(scale, 0, 0, scale, -view[0] * scale, -view[1] * scale);
  context.fill(new Path2D(arrowsPath(puzzle)));
}

/**
 * A picture that stands alone, for paper or a file.
 * @param {Puzzle} puzzle
 * @param {boolean} withAnswer
 */
function puzzleSvg(puzzle, withAnswer) {
  const { box } = boardFromPuzzle(puzzle);
  let walls = "";
  eachWall(
    puzzle,
    box,
    (x, y, width, height) => (walls += `M${x} ${y}${width ? `h${width}` : `v${height}`}`),
  );
  const line = { fill: "none", "stroke-linecap": "round" };
  const picture = svgElement(
    "svg",
    { viewBox: box.join(" ") },
    svgElement("path", { class: "walls", d: walls, stroke: "#000", "stroke-width": WALL_WIDTH, ...line }),
    svgElement("path", { d: arrowsPath(puzzle) }),
  );
  if (withAnswer) {
    const style = { class: "answer", stroke: "#d6402b", "stroke-width": 0.34, ...line };
    picture.append(svgElement("path", { d: answerPath(puzzle), ...style }));
  }
  return picture;
}
