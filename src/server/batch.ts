/**
 * Gathers small jobs, and does them together a moment later. A job done alone finds the processor's
 * caches cold, and costs several times as much.
 */
export class Batch {
  readonly #wait: number;
  #jobs: (() => void)[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(wait: number) {
    this.#wait = wait;
  }

  add(job: () => void): void {
    this.#jobs.push(job);
    this.#timer ??= setTimeout(() => this.flush(), this.#wait);
  }

  flush(): void {
    clearTimeout(this.#timer);
    const jobs = this.#jobs;
    [this.#jobs, this.#timer] = [[], undefined];
    for (const job of jobs) job();
  }
}
