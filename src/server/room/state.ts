import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Command, Refusal } from '../../match/command.js';
import { apply, type MatchEvent } from '../../match/event.js';
import { Game, startEvent } from '../../match/game.js';
import { championOf, isInRound, type Match } from '../../match/match.js';
import type { MatchSetup } from '../../match/setup.js';
import type { RoundRecord } from '../../match/trace.js';
import type { Ending } from '../../protocol/room.js';
import { hashOf } from '../base/secret.js';
import type { PartyRecord } from '../store/records.js';
import type { OwnDeck } from '../store/shapes.js';
import type { Change, Lease, Store, StoredRoom } from '../store/store.js';
import { amended, memberAt, restored, withPlaying, type Roster } from './roster.js';

/**
 * These events are stored with the next save, not at once, since a restart without them reaches the
 * same state. The card can then be sent the instant its round clock starts, however slow the store
 * is (J12).
 */
const CAN_WAIT = new Set<MatchEvent['type']>(['revealed', 'acted', 'moved-on', 'left', 'returned']);
const MAX_RECORDS = 32;
/** A real match has some hundreds of events. One with more than this returns to the lobby. */
const MAX_EVENTS = 20_000;
/** Enough for a hundred players to call wrong as often as they may, on each of 30 cards. */
const MAX_PARTY_EVENTS = 200_000;
/**
 * In a party these can wait too: a restart voids the round with all its calls, and no points have
 * been announced yet (P7).
 */
const CAN_WAIT_IN_PARTY = new Set<MatchEvent['type']>(['called', 'gave-up', 'decided']);

/** A right call is not announced until the round has a winner, and a restart voids it (J9, J12). */
export function isHeld(event: MatchEvent, { round }: Match): boolean {
  return event.type === 'called' && event.call.verdict === 'correct' && round.winner === null;
}

export type RoomChange = Omit<Change, 'roster'> & { readonly roster?: Roster };

interface Played {
  readonly events: readonly MatchEvent[];
  readonly refusal: Refusal | null;
  readonly record: RoundRecord | null;
}

/**
 * A room's roster, deck and game. Each change is stored before it shows here. Callers must make one
 * change at a time.
 */
export class RoomState {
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
    this.roster = restored(roster);
    this.deck = deck;
    this.game = log && new Game(log);
    this.#logLength = log?.length ?? 0;
    this.#lease = lease;
    this.#store = store;
  }

  get inMatch(): boolean {
    return this.game !== null && this.game.match.phase !== 'over';
  }

  get inRound(): boolean {
    return this.game !== null && isInRound(this.game.match);
  }

  /** The seats that wait for the next match while one is being played. */
  get latecomers(): number[] {
    if (!this.inMatch) return [];
    return this.roster.members.filter(({ playing }) => !playing).map(({ seat }) => seat);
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

  async save(change: RoomChange = {}): Promise<void> {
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

  async toLobby(ending: Ending | null, roster = this.roster): Promise<void> {
    const firstRound = this.nextRound;
    await this.save({
      roster: { ...withPlaying(roster, false), firstRound, ending },
      clearLog: true,
    });
    [this.game, this.#records] = [null, []];
  }

  /** Puts a command to the referee. A changed `roster` is saved together with its events. */
  async play(game: Game, command: Command, now: number, roster = this.roster): Promise<Played> {
    const { events, refusal } = game.decide(command, now);
    const after = events.reduce(apply, game.match);
    this.#logLength += events.length;
    if (
      after.phase === 'lobby' ||
      this.#logLength > (after.party ? MAX_PARTY_EVENTS : MAX_EVENTS)
    ) {
      const rival = after.phase === 'lobby' ? roster.departed.at(-1) : undefined;
      await this.toLobby(rival ? { reason: 'rival-gone', rival } : { reason: 'too-long' }, roster);
      return { events, refusal, record: null };
    }

    const crowned = championOf(game.match) === null ? championOf(after) : null;
    const winner = crowned === null ? undefined : memberAt(roster, crowned);
    if (winner) roster = amended(roster, winner.seat, { wins: winner.wins + 1 });

    const canWait = (event: MatchEvent): boolean =>
      CAN_WAIT.has(event.type) ||
      (after.party ? CAN_WAIT_IN_PARTY.has(event.type) : isHeld(event, after));
    const change = { events, record: partyRecord(game, after, now) };
    if (roster !== this.roster) await this.save({ ...change, roster });
    else if (events.every(canWait)) this.#waiting = [...this.#waiting, ...events];
    else await this.save(change);

    const record = game.commit(events);
    if (record && !after.party) {
      const packed = deflateRawSync(JSON.stringify(record), { level: 1 }).toString('latin1');
      this.#records = [...this.#records, packed].slice(-MAX_RECORDS);
    }
    return { events, refusal, record };
  }

  /** Takes the time spent storing a resume off the round clock, since the card was still hidden. */
  discount(game: Game, from: number, to: number): void {
    const events = [
      { type: 'paused', at: from },
      { type: 'resumed', at: to },
    ] as const;
    this.#waiting = [...this.#waiting, ...events];
    this.#logLength += events.length;
    game.commit(events);
  }
}

/**
 * The report's record of a party card that has just ended, if one has. `after` is the match with
 * the events that `game` has not yet committed.
 */
function partyRecord(game: Game, after: Match, now: number): PartyRecord | undefined {
  const { party, set, seed, past } = after;
  const result = past[game.match.past.length];
  if (!party || !result?.attendance) return undefined;
  const record = { ...result, traces: game.traces(now) };
  return { party: hashOf(seed).slice(0, 16), set, scoring: party.scoring, at: Date.now(), record };
}
