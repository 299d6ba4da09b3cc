// One frame of an animation. Passages are drawn as ribbons, coloured by when they were opened.
"use strict";

const RIBBON = 0.6;

/**
 * @param {string[]} spectrum
 * @param {number} share How far along it.
 */
function colorAlong(spectrum, share) {
  const place = share * (spectrum.length - 1);
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [Math.floor(place), Math.ceil(place)].map((stop) =>
      parseInt(spectrum[stop].slice(at, at + 2), 16),
    );
    return Math.round(from + (to - from) * (place % 1));
  });
  return `rgb(${channels})`;
}

/**
 * The passages that are open after `shown` steps, each with the number of the step that opened it.
 * @param {Film} film
 * @param {number} shown
 */
function openAfter({ steps, centers }, shown) {
  /** @type {Map<number, number>} */
  const opened = new Map();
  for (let index = 0; index < shown; index++) {
    const [action, a, b] = steps[index];
    const key = Math.min(a, b) * centers.length + Math.max(a, b);
    if (action === OPEN) opened.set(key, index);
    if (action === CLOSE) opened.delete(key);
  }
  return [...opened.values()];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Film} film
 * @param {number} shown
 */
function drawFrame(canvas, film, shown) {
  const { steps, scenes, centers, box, passages, gates, spectrum } = film;
  const context = sharpContext(canvas);
  const scale = Math.min(canvas.width / box[2], canvas.height / box[3]);
  context.translate((canvas.width - box[2] * scale) / 2, (canvas.height - box[3] * scale) / 2);
  context.transform(scale, 0, 0, scale, -box[0] * scale, -box[1] * scale);
  context.lineCap = context.lineJoin = "round";

  /** @type {(a: number, b: number, color: string, width: number) => void} */
  const line = (a, b, color, width) => strokeThrough(context, [centers[a], centers[b]], color, width);
  const ribbon = gates.length ? RIBBON * 0.62 : RIBBON;
  const unlit = "#343b58";
  centers.forEach((_, cell) => line(cell, cell, unlit, 0.2));
  for (let at = 0; at < passages.length; at += 2) line(passages[at], passages[at + 1], unlit, ribbon);

  const ages = steps.flatMap(([action], index) => (action === OPEN ? [index] : []));
  const rank = new Map(ages.map((index, place) => [index, place / ages.length]));
  for (const index of openAfter(film, shown)) {
    const [, a, b, side] = steps[index];
    const age = rank.get(index) ?? 0;
    line(a, b, colorAlong(spectrum, !gates.length ? age : side ? 1 - age * 0.3 : age * 0.45), ribbon);
  }
  for (const [action, a, b] of steps.slice(0, shown)) if (action === ROUTE) line(a, b, "#fff", ribbon * 0.75);
  for (const cell of gates) line(cell, cell, "#fff", 0.85);
  if (!shown) return;
  if (scenes[shown - 1].arrows) drawArrows(context, film, scenes[shown - 1]);
  else if (shown < steps.length) drawMarks(context, film, shown);
}
