/**
 * Gathers small jobs, and does them together a moment later. A job done alone finds the processor's
 * caches cold, and costs several times as much.
 */
export class Batch {
  readonly #window: number;
  readonly #delay: number;
  #jobs: (() => void)[] | undefined;

  /** Jobs are gathered for `window` milliseconds from the first, and done `delay` after that. */
  constructor(window: number, delay = 0) {
    [this.#window, this.#delay] = [window, delay];
  }

  add(job: () => void): void {
    (this.#jobs ??= this.#open()).push(job);
  }

  #open(): (() => void)[] {
    const jobs: (() => void)[] = [];
    const work = (): void => jobs.forEach((job) => job());
    setTimeout(() => {
      this.#jobs = undefined;
      if (this.#delay > 0) setTimeout(work, this.#delay);
      else work();
    }, this.#window);
    return jobs;
  }
}
