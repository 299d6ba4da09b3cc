"use strict";

/** It reads the clock and never counts frames, so a slow or hidden tab loses no time. */
class Stopwatch {
  /** @param {HTMLElement} face */
  constructor(face) {
    this.face = face;
    /** @type {number | null} */
    this.startedAt = null;
    this.earlierMs = 0;
    this.frame = 0;
  }

  start() {
    if (this.startedAt !== null) return;
    this.startedAt = performance.now();
    const tick = () => {
      this.read();
      this.frame = requestAnimationFrame(tick);
    };
    tick();
  }

  read() {
    const elapsed = this.earlierMs + (this.startedAt === null ? 0 : performance.now() - this.startedAt);
    this.face.textContent = formatTime(elapsed);
    return elapsed;
  }

  /** @param {number} elapsedMs What it shows, and goes on from when it is started again. */
  stopAt(elapsedMs) {
    cancelAnimationFrame(this.frame);
    this.startedAt = null;
    this.earlierMs = elapsedMs;
    this.read();
  }
}
