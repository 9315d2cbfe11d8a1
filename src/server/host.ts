/** Long enough for a reload. */
export const HOST_GRACE = 5_000;
/** Whoever sat down while the host was away waits longer, so that a code alone is not enough. */
export const NEWCOMER_WAIT = 30_000;

/** Decides who acts as host. While the host is away another stands in, and gives it back. */
export class Host {
  seat: number | null = null;
  /** When `seat` will change if nothing else does. */
  changesAt = Infinity;
  #awaySince: number | null = null;
  /** Of those who have sat down since the host was last here. */
  readonly #satAt = new Map<number, number>();

  noteNewcomer(seat: number, now: number): void {
    this.#satAt.set(seat, now);
  }

  update(owner: number | null, present: readonly number[], now: number): void {
    this.changesAt = Infinity;
    if (owner === null || present.includes(owner)) {
      [this.seat, this.#awaySince] = [owner, null];
      this.#satAt.clear();
      return;
    }
    const since = (this.#awaySince ??= now);
    const readyAt = (seat: number): number => {
      const satAt = this.#satAt.get(seat);
      return satAt === undefined ? since + HOST_GRACE : satAt + NEWCOMER_WAIT;
    };
    const ready = present.filter((seat) => readyAt(seat) <= now);
    this.seat = ready.find((seat) => seat === this.seat) ?? ready[0] ?? owner;
    if (ready.length === 0) this.changesAt = Math.min(...present.map(readyAt));
  }
}
