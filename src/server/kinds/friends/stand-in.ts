/** Long enough for a reload. */
export const HOST_GRACE = 5_000;
/** Whoever sat down while the host was away waits longer, so that a code alone is not enough. */
export const NEWCOMER_WAIT = 30_000;
/** A match is its players'. Only after this long without any of them may a latecomer end it. */
export const ABANDONED_AFTER = 30 * 60_000;

/** Decides who acts as host. While the host is away another stands in, and gives it back. */
export class StandIn {
  seat: number | null = null;
  /** When `seat` will change if nothing else does. */
  changesAt = Infinity;
  #awaySince: number | null = null;
  /** Since when only latecomers have been here. */
  #abandonedSince: number | null = null;
  /** Of those who have sat down since the host was last here. */
  readonly #satAt = new Map<number, number>();
  #taken: readonly number[];

  constructor(taken: readonly number[]) {
    this.#taken = taken;
  }

  /** Call after every change, with the seats that are taken. */
  noteSeats(taken: readonly number[], now: number): void {
    for (const seat of taken) if (!this.#taken.includes(seat)) this.#satAt.set(seat, now);
    this.#taken = taken;
  }

  /** `latecomers` are the seats that have no part in the match being played. */
  update(
    owner: number | null,
    present: readonly number[],
    latecomers: readonly number[],
    now: number,
  ): void {
    this.changesAt = Infinity;
    if (owner === null || present.includes(owner)) {
      [this.seat, this.#awaySince, this.#abandonedSince] = [owner, null, null];
      this.#satAt.clear();
      return;
    }
    const since = (this.#awaySince ??= now);
    const players = present.filter((seat) => !latecomers.includes(seat));
    const abandoned = players.length === 0 && present.length > 0;
    this.#abandonedSince = abandoned ? (this.#abandonedSince ?? now) : null;
    const readyAt = (seat: number): number => {
      if (this.#abandonedSince !== null) return this.#abandonedSince + ABANDONED_AFTER;
      const satAt = this.#satAt.get(seat);
      return satAt === undefined ? since + HOST_GRACE : satAt + NEWCOMER_WAIT;
    };
    const line = abandoned ? present : players;
    const ready = line.filter((seat) => readyAt(seat) <= now);
    this.seat = ready.find((seat) => seat === this.seat) ?? ready[0] ?? owner;
    if (ready.length === 0) this.changesAt = Math.min(...line.map(readyAt));
  }
}
