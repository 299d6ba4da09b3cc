"use strict";

/** Often enough to look alive. Every frame would keep a phone painting for the whole run. */
const TICK_MS = 47;

/** It reads the clock and never counts ticks, so a slow or hidden tab loses no time. */
class Stopwatch {
  /** @param {HTMLElement} face */
  constructor(face) {
    this.face = face;
    /** @type {number | null} */
    this.startedAt = null;
    this.earlierMs = 0;
    this.ticker = 0;
  }

  start() {
    if (this.startedAt !== null) return;
    this.startedAt = performance.now();
    this.ticker = setInterval(() => this.read(), TICK_MS);
  }

  read() {
    const elapsed = this.earlierMs + (this.startedAt === null ? 0 : performance.now() - this.startedAt);
    this.face.textContent = formatTime(elapsed);
    return elapsed;
  }

  /** @param {number} elapsedMs What it shows, and goes on from when it is started again. */
  stopAt(elapsedMs) {
    clearInterval(this.ticker);
    this.startedAt = null;
    this.earlierMs = elapsedMs;
    this.read();
  }
}
