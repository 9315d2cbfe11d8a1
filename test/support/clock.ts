import { setImmediate } from 'node:timers/promises';
import type { Clock } from '../../src/server/base/clock.js';

/** A clock that moves only when it is told to. */
export class ManualClock implements Clock {
  #now = 0;
  readonly #timers = new Set<{ at: number; ring: () => void }>();
  readonly #settle: () => Promise<unknown>;

  /** `settle` waits until the work that a timer has begun is done. */
  constructor(settle: () => Promise<unknown> = setImmediate) {
    this.#settle = settle;
  }

  now(): number {
    return this.#now;
  }

  after(wait: number, ring: () => void): () => void {
    const timer = { at: this.#now + wait, ring };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Rings each timer at its own time, and lets its work finish before the next. */
  async advance(time: number): Promise<void> {
    const end = this.#now + time;
    for (;;) {
      await this.#settle();
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#timers.delete(next);
      this.#now = Math.max(this.#now, next.at);
      next.ring();
    }
    this.#now = end;
  }

  /** As if the process were stopped: the timers ring only once all of the time has passed. */
  stall(time: number): Promise<void> {
    this.#now += time;
    return this.advance(0);
  }
}
