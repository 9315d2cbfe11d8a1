import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Command, Refusal } from '../match/command.js';
import { apply, type MatchEvent } from '../match/event.js';
import { Game, startEvent } from '../match/game.js';
import { championOf } from '../match/match.js';
import type { MatchSetup } from '../match/setup.js';
import type { RoundRecord } from '../match/trace.js';
import type { OwnDeck } from './deck.js';
import { amended, memberAt, withPlaying, type Roster } from './roster.js';
import type { Change, Lease, Store, StoredRoom } from './store.js';

/**
 * These wait for the next save, since a restart without them ends up in the same place. So the card
 * goes out in the instant that its round clock starts or resumes, however slow the store is (J12).
 */
const CAN_WAIT = new Set<MatchEvent['type']>([
  'revealed',
  'resumed',
  'acted',
  'moved-on',
  'left',
  'returned',
]);
const MAX_RECORDS = 32;
/** A real match has some hundreds. One that is drawn out beyond this returns to the lobby. */
const MAX_EVENTS = 20_000;

/** So does a right call, which is not announced while it is held, and which a restart voids (J9). */
function canWait(event: MatchEvent): boolean {
  return CAN_WAIT.has(event.type) || (event.type === 'called' && event.call.verdict === 'correct');
}

export interface Played {
  readonly events: readonly MatchEvent[];
  readonly refusal: Refusal | null;
  readonly record: RoundRecord | null;
}

/** What a room holds. Each change is in the store before it shows here. One change at a time. */
export class Table {
  roster: Roster;
  deck: OwnDeck | null;
  /** `null` in the lobby. */
  game: Game | null;
  readonly #store: Pick<Store, 'save'>;
  #lease: Lease;
  #waiting: readonly MatchEvent[] = [];
  #logLength: number;
  /** Deflated, since traces would otherwise be most of a room's memory. */
  #records: string[] = [];

  constructor({ roster, deck, log, lease }: StoredRoom, store: Pick<Store, 'save'>) {
    this.roster = roster;
    this.deck = deck;
    this.game = log && new Game(log);
    this.#logLength = log?.length ?? 0;
    this.#lease = lease;
    this.#store = store;
  }

  get inMatch(): boolean {
    return this.game !== null && this.game.match.phase !== 'over';
  }

  get nextRound(): number {
    return this.game ? this.game.match.round.number + 1 : this.roster.firstRound;
  }

  /** This match's rounds since the room was loaded. */
  records(): RoundRecord[] {
    return this.#records.map(
      (packed) =>
        JSON.parse(inflateRawSync(Buffer.from(packed, 'latin1')).toString()) as RoundRecord,
    );
  }

  async save(change: Change = {}): Promise<void> {
    const events = [...(change.clearLog ? [] : this.#waiting), ...(change.events ?? [])];
    this.#lease = await this.#store.save(this.#lease, { ...change, events });
    this.#waiting = [];
    this.roster = change.roster ?? this.roster;
    if (change.deck !== undefined) this.deck = change.deck;
  }

  async flush(): Promise<void> {
    if (this.#waiting.length > 0) await this.save();
  }

  async start(setup: MatchSetup, now: number): Promise<void> {
    const start = startEvent(setup, now);
    await this.save({ roster: withPlaying(this.roster, true), clearLog: true, events: [start] });
    [this.game, this.#records, this.#logLength] = [new Game([start]), [], 1];
  }

  async toLobby(roster = this.roster): Promise<void> {
    const firstRound = this.nextRound;
    await this.save({ roster: { ...withPlaying(roster, false), firstRound }, clearLog: true });
    [this.game, this.#records] = [null, []];
  }

  /** Puts a command to the referee. A changed `roster` is saved together with its events. */
  async play(game: Game, command: Command, now: number, roster = this.roster): Promise<Played> {
    const { events, refusal } = game.decide(command, now);
    const after = events.reduce(apply, game.match);
    this.#logLength += events.length;
    if (after.phase === 'lobby' || this.#logLength > MAX_EVENTS) {
      await this.toLobby(roster);
      return { events, refusal, record: null };
    }

    const crowned = championOf(game.match) === null ? championOf(after) : null;
    const winner = crowned === null ? undefined : memberAt(roster, crowned);
    if (winner) roster = amended(roster, winner.seat, { wins: winner.wins + 1 });

    if (roster !== this.roster) await this.save({ roster, events });
    else if (events.every(canWait)) this.#waiting = [...this.#waiting, ...events];
    else await this.save({ events });

    const record = game.commit(events);
    if (record) {
      const packed = deflateRawSync(JSON.stringify(record), { level: 1 }).toString('latin1');
      this.#records = [...this.#records, packed].slice(-MAX_RECORDS);
    }
    return { events, refusal, record };
  }
}
