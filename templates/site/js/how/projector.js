// Play, pause, step and speed for each animation. Only one runs at a time.
"use strict";

/** At the usual speed a film takes this long, unless that would be slower or faster than the eye can follow. */
const FILM_SECONDS = 12;
const STEPS_PER_SECOND = { least: 20, most: 160 };

class Projector {
  /** @type {Projector | null} */
  static running = null;

  /**
   * @param {HTMLElement} card
   * @param {() => Film} shoot
   */
  constructor(card, shoot) {
    this.card = card;
    this.shoot = shoot;
    this.canvas = element("canvas", HTMLCanvasElement, card);
    this.speed = element(".speed input", HTMLInputElement, card);
    this.film = shoot();
    this.shown = this.film.steps.length;
    this.frame = 0;
    onClick(".play", () => (Projector.running === this ? this.pause() : this.play()), card);
    onClick("canvas", () => element(".play", HTMLElement, card).click(), card);
    onClick(".step", () => this.step(), card);
    new ResizeObserver(() => this.show()).observe(this.canvas);
  }

  get ended() {
    return this.shown >= this.film.steps.length;
  }

  /** Stop whichever was running, and start over if this one is at its end. */
  cue() {
    Projector.running?.pause();
    if (!this.ended) return;
    this.film = this.shoot();
    this.shown = 0;
  }

  play() {
    this.cue();
    Projector.running = this;
    const { least, most } = STEPS_PER_SECOND;
    const pace = Math.max(least, Math.min(most, this.film.steps.length / FILM_SECONDS));
    let last = performance.now();
    const tick = () => {
      // A tab that was hidden goes on from where it was.
      const seconds = Math.min(performance.now() - last, 250) / 1000;
      last = performance.now();
      this.shown = Math.min(
        this.film.steps.length,
        this.shown + seconds * pace * 2 ** this.speed.valueAsNumber,
      );
      if (this.ended) return this.pause();
      this.frame = requestAnimationFrame(tick);
      this.show();
    };
    tick();
  }

  pause() {
    cancelAnimationFrame(this.frame);
    Projector.running = null;
    this.show();
  }

  step() {
    this.cue();
    this.shown = Math.floor(this.shown) + 1;
    this.show();
  }

  show() {
    const [shown, { steps, outcome }] = [Math.floor(this.shown), this.film];
    const isRunning = Projector.running === this;
    drawFrame(this.canvas, this.film, shown);
    this.card.classList.toggle("running", isRunning);
    setText(".play span", isRunning ? "Pause" : "Play", this.card);
    setText(".count", this.ended ? outcome : `Step ${grouped(shown)} of ${grouped(steps.length)}`, this.card);
  }
}

{
  const studio = pageData();
  for (const card of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".lesson"))) {
    new Projector(card, () => (card.id in SOLVERS ? solverFilm : generatorFilm)(studio, card.id));
  }
}
