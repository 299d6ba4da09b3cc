// The page's side of engine/jobs.js.
"use strict";

class Background {
  /** @param {string} engine Its source: a page opened from disk may start a worker from a blob, not a file. */
  constructor(engine) {
    this.program = URL.createObjectURL(new Blob([engine, "\nserveJobs();"], { type: "text/javascript" }));
    /** @type {Worker | null} */
    this.worker = null;
    this.busy = false;
  }

  /**
   * Ends the job before it, whose promise then never settles.
   * @param {keyof JOBS} name
   * @param {object} job
   * @param {(result: any) => void | Promise<unknown>} receive The job waits for it.
   * @returns {Promise<void>}
   */
  run(name, job, receive) {
    this.stop();
    const worker = (this.worker ??= new Worker(this.program));
    this.busy = true;
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = async ({ data }) => {
        if (data.done) {
          this.busy = false;
          return resolve();
        }
        await receive(data.value);
        worker.postMessage(null);
      };
      worker.postMessage({ name, job });
    });
  }

  stop() {
    if (!this.busy || !this.worker) return;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = null;
    this.busy = false;
  }
}
