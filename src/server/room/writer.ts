import type { Log, MatchEvent } from '../../match/event.js';
import { Game } from '../../match/game.js';
import type { Change, Lease, Store, StoredRoom } from '../store/store.js';
import type { Draft, RoomState } from './draft.js';
import type { LogRules, News } from './kind.js';
import { restored } from './roster.js';

/**
 * These events are stored with the next save, not at once, since a restart without them reaches the
 * same state. The card can then be sent the instant its round clock starts, however slow the store
 * is (J12).
 */
const CAN_WAIT = new Set<MatchEvent['type']>(['revealed', 'acted', 'moved-on', 'left', 'returned']);

/** The one place where a room's state changes. It takes one draft at a time, and stores it first. */
export class Writer {
  state: RoomState;
  /** `null` in the lobby. */
  game: Game | null;
  logLength: number;
  readonly #store: Pick<Store, 'save'>;
  #lease: Lease;
  #waiting: readonly MatchEvent[] = [];
  #isActive = false;

  constructor({ keys, roster, deck, log, lease }: StoredRoom, store: Pick<Store, 'save'>) {
    this.game = log && new Game(log);
    const match = this.game?.match ?? null;
    this.state = { watch: keys.watch, roster: restored(roster), deck, match };
    this.logLength = log?.length ?? 0;
    this.#lease = lease;
    this.#store = store;
  }

  /** Somebody has played, so the next save starts the room's idle time again. */
  notePlay(): void {
    this.#isActive = true;
  }

  async commit(draft: Draft, rules: LogRules): Promise<News> {
    const { watch, roster, deck, match, clearLog } = draft;
    const { state: before, game } = this;
    const events = draft.events.filter((event) => event.type !== 'started');
    const ended = clearLog ? undefined : match?.past[before.match?.past.length ?? 0];
    const round = ended && game && { ...ended, traces: game.traces(draft.context.now) };
    const canWait = (event: MatchEvent): boolean =>
      CAN_WAIT.has(event.type) || (match !== null && rules.canWait(event, match));
    if (roster.members.length > before.roster.members.length) this.notePlay();

    if (differs(draft, before) || !events.every(canWait)) {
      await this.save({
        ...(watch !== before.watch && { watch }),
        ...(roster !== before.roster && { roster }),
        ...(deck !== before.deck && { deck }),
        clearLog,
        events: draft.events,
        ...rules.beside?.(before, draft, round ?? undefined),
      });
    } else this.#waiting = [...this.#waiting, ...events];

    if (clearLog) [this.game, this.logLength] = [match && new Game(draft.events as Log), 0];
    const record = clearLog ? null : (game?.commit(events) ?? null);
    this.logLength += draft.events.length;
    this.state = { watch, roster, deck, match: this.game?.match ?? null };
    return { events, record };
  }

  /** Takes the time spent storing a resume off the round clock, since the card was still hidden. */
  discount(from: number, to: number): void {
    const { game } = this;
    if (!game) return;
    const events = [
      { type: 'paused', at: from },
      { type: 'resumed', at: to },
    ] as const;
    this.#waiting = [...this.#waiting, ...events];
    this.logLength += events.length;
    game.commit(events);
    this.state = { ...this.state, match: game.match };
  }

  /** With no change it stores the events that wait, and proves that the room is still this one's. */
  async save(change: Change = {}): Promise<void> {
    const events = [...(change.clearLog ? [] : this.#waiting), ...(change.events ?? [])];
    const active = this.#isActive;
    this.#lease = await this.#store.save(this.#lease, { ...change, events, active });
    [this.#waiting, this.#isActive] = [[], false];
  }

  async flush(): Promise<void> {
    if (this.#waiting.length > 0) await this.save();
  }
}

/** Whether a draft changes more than the match that is on the table. */
export function differs(draft: Draft, { watch, roster, deck }: RoomState): boolean {
  return draft.clearLog || draft.watch !== watch || draft.roster !== roster || draft.deck !== deck;
}
