// The cap on all classes together.
import type { Clock } from '../base/clock.js';
import { RefusalError } from '../base/refusal.js';
import type { Db } from '../store/class-rows.js';
import { bytesOfClasses } from '../store/classes.js';

/** The share of the cap up to which each may write. The rest is kept for work that has been set. */
const SHARES = { class: 0.8, teaching: 0.9, result: 1 };
/** In between, a process sees only its own writes. */
const MEASURE_EVERY = 10_000;

export type Purpose = keyof typeof SHARES;

export class Space {
  readonly #db: Db;
  readonly #clock: Pick<Clock, 'now'>;
  readonly #cap: number;
  #used = 0;
  #measuredAt = -Infinity;

  constructor(db: Db, clock: Pick<Clock, 'now'>, megabytes: number) {
    [this.#db, this.#clock, this.#cap] = [db, clock, megabytes * 1e6];
  }

  /** Before a transaction, since SQLite's one connection is taken during it. */
  async measure(): Promise<void> {
    const now = this.#clock.now();
    if (now - this.#measuredAt < MEASURE_EVERY) return;
    this.#used = await bytesOfClasses(this.#db);
    this.#measuredAt = now;
  }

  /** Has the next request measure, after an erasing. */
  forget(): void {
    this.#measuredAt = -Infinity;
  }

  has(bytes: number, purpose: Purpose): boolean {
    return this.#used + bytes <= this.#cap * SHARES[purpose];
  }

  check(bytes: number, purpose: Purpose): void {
    if (this.has(bytes, purpose)) return;
    throw new RefusalError('server-full', { message: 'The server has no more space for classes.' });
  }

  add(bytes: number): void {
    this.#used += bytes;
  }
}
