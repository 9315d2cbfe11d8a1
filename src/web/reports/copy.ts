import { signal } from '@preact/signals';
import type { PartyView } from '../../protocol/party.js';
import type { Held, Report, ReportUpdate } from '../../protocol/report.js';
import { heldOf, updated } from '../../reports/update.js';

/** In milliseconds. Players can rename themselves as fast as they can type. */
export const COPY_WAITS = { betweenRenames: 1_000, retry: 3_000 } as const;

export interface CopyServices {
  readonly fetch: (held: Held | undefined) => Promise<ReportUpdate>;
  /** What this device already has from that room. */
  readonly load: () => Promise<Report | undefined>;
  readonly keep: (report: Report) => Promise<'kept' | 'deleted'>;
}

export interface CopyState {
  /** With every card that had been played when it was last fetched. */
  readonly report?: Report | undefined;
  readonly fault?: 'notFetched' | 'notKept';
  /** The host has deleted it from this device. */
  readonly deleted?: true;
}

interface Seen extends Pick<PartyView, 'played' | 'renames'> {
  /** Who is in the party, in any form that changes when they do. A removal changes the report. */
  readonly seats?: string;
}

/** Keeps this device's copy of a party's report in step, and fetches nothing twice. */
export class ReportCopy {
  readonly state = signal<CopyState>({});
  readonly #services: CopyServices;
  /** While it catches up, this lacks cards. */
  #report: Report | undefined;
  #unstored = true;
  #seen: Seen | undefined;
  #last = Promise.resolve<CopyState>({});
  #syncs = 0;
  /** Whether the report may have changed since the last sync began. */
  #behind = false;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(services: CopyServices) {
    this.#services = services;
  }

  /** Takes each state of the party. A new card is fetched at once, and people when it has rested. */
  see(seen: Seen): void {
    const { played, renames, seats } = seen;
    const before = this.#seen;
    this.#seen = seen;
    if (played === 0) this.state.value = {};
    else if (played !== before?.played) void this.sync();
    else if (renames !== before.renames || seats !== before.seats) {
      this.#behind = true;
      if (this.#syncs === 0 && this.#rest === undefined) void this.sync();
    }
  }

  /** Fetches no more until it is shown a state again. */
  pause(): void {
    this.#seen = undefined;
    this.#wake();
  }

  /** Brings the copy up to date with all that the server has now. */
  sync(): Promise<CopyState> {
    this.#wake();
    this.#syncs++;
    return (this.#last = this.#last.then(async () => {
      this.#behind = false;
      const state = (this.state.value = await this.#catchUp());
      const failed = state.fault === 'notFetched';
      this.#behind ||= failed;
      if (--this.#syncs === 0) this.#sleep(failed ? COPY_WAITS.retry : COPY_WAITS.betweenRenames);
      return state;
    }));
  }

  noteDeletion(id: string): void {
    if (id !== this.#report?.id) return;
    this.#unstored = true;
    this.state.value = { deleted: true };
  }

  async #catchUp(): Promise<CopyState> {
    const { load, keep } = this.#services;
    this.#report ??= await load().catch(() => undefined);
    const report = await this.#fetchAll().catch(() => null);
    if (!report) return { ...this.state.peek(), fault: 'notFetched' };
    if (report.cards.length === 0) return {};
    const outcome = this.#unstored ? await keep(report).catch(() => 'failed') : 'kept';
    this.#unstored = outcome !== 'kept';
    if (outcome === 'deleted') return { deleted: true };
    return outcome === 'kept' ? { report } : { report, fault: 'notKept' };
  }

  async #fetchAll(): Promise<Report> {
    for (;;) {
      const update = await this.#services.fetch(this.#report && heldOf(this.#report));
      const { card, changed, stale, played } = update;
      this.#unstored ||= card !== null || changed.length + stale.length > 0;
      this.#report = updated(this.#report, update);
      if (this.#report.cards.length >= played) return this.#report;
    }
  }

  #sleep(wait: number): void {
    this.#rest = setTimeout(() => {
      this.#wake();
      if (this.#behind && this.#seen?.played) void this.sync();
    }, wait);
  }

  #wake(): void {
    clearTimeout(this.#rest);
    this.#rest = undefined;
  }
}

/** Fetches, once, what a stored report lacks. If its room has gone on to another party, it fails. */
export async function completeReport(id: string, services: CopyServices): Promise<CopyState> {
  const copy = new ReportCopy({
    ...services,
    async fetch(held) {
      const update = await services.fetch(held);
      if (update.id !== id) throw new Error('The room has another party.');
      return update;
    },
  });
  return copy.sync().finally(() => copy.pause());
}
