/** Milliseconds that pass only while it runs. */
export class Stopwatch {
  #base: number;
  #startedAt: number | null = null;

  constructor(from = 0) {
    this.#base = from;
  }

  get running(): boolean {
    return this.#startedAt !== null;
  }

  now(): number {
    const run = this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
    return Math.round(this.#base + run);
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.#base = this.now();
    this.#startedAt = running ? performance.now() : null;
  }
}
