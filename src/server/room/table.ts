// A table of up to four, where all the players are told the same things at once.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { MatchEvent } from '../../match/event.js';
import type { Match, RoundRecord } from '../../match/match.js';
import { kumiIn } from '../../match/trace.js';
import type { ServerMessages, State } from '../../protocol/message.js';
import type { Reaction, RoomView } from '../../protocol/room.js';
import { playingSeat, type Connection } from './connections.js';
import type { Announcer, LogRules, News, Scene } from './kind.js';
import { mayShowCloths } from './views.js';

const MAX_RECORDS = 32;

/** A real match has some hundreds of events. */
export const TABLE_LOG: LogRules = { mostEvents: 20_000, canWait: isHeld };

/** Gives each connection's `room`. It is called once for all who are told at one moment. */
export type RoomViews = (now: number) => (connection: Connection) => RoomView;

export class TableAnnouncer implements Announcer {
  readonly wakeAt = Infinity;
  readonly #scene: Scene;
  readonly #views: RoomViews;
  #isChanged = false;
  #owed: Connection | null = null;
  /** Each seat's layout when it was last announced. */
  readonly #cloths = new Map<number, string>();
  /** By round, since the room was loaded. Deflated, or they would be most of a room's memory. */
  #traces = new Map<number, string>();

  constructor(scene: Scene, views: RoomViews) {
    [this.#scene, this.#views] = [scene, views];
  }

  noteChange(): void {
    this.#isChanged = true;
  }

  noteNews({ events, record }: News): void {
    const { match } = this.#scene.state;
    if (match && events.some((event) => isPublic(event, match))) this.noteChange();
    if (!record) return;
    const packed = deflateRawSync(JSON.stringify(record.traces), { level: 1 });
    const rounds = new Set(match?.past.slice(-MAX_RECORDS).map(({ round }) => round));
    const kept = [...this.#traces].filter(([round]) => rounds.has(round));
    this.#traces = new Map([...kept, [record.round, packed.toString('latin1')]]);
    for (const connection of this.#scene.connections.open) this.#tellRecord(connection, record);
  }

  owe(connection: Connection): void {
    this.#owed = connection;
  }

  announce(now: number): void {
    const { connections, game } = this.#scene;
    const [isChanged, owed] = [this.#isChanged, this.#owed];
    [this.#isChanged, this.#owed] = [false, null];
    if (isChanged) this.#tellState(connections.open, now);
    else if (owed) this.#tellState([owed], now);
    if (!game || !(isChanged || game.match.phase === 'racing')) return;
    for (const { seat } of game.match.seats) {
      // A state has every cloth in it. Otherwise a bot may have moved.
      if (isChanged) this.#cloths.set(seat, game.layout(seat, now));
      else this.tellCloth(seat, game.layout(seat, now));
    }
  }

  /** Tells the others what they may know of a seat's cloth, if that has changed (J11). */
  tellCloth(seat: number, layout: string): void {
    const before = this.#cloths.get(seat) ?? '';
    if (layout === before) return;
    this.#cloths.set(seat, layout);
    const placed = kumiIn(layout);
    const counted = placed !== kumiIn(before);
    const showCloths = this.#showsCloths;
    if (!counted && !showCloths) return;
    const progress = { seat, placed };
    const { connections, state } = this.#scene;
    for (const connection of connections.open) {
      const own = playingSeat(state.roster, connection);
      if (counted && own !== seat) connection.send('progress', progress);
      if (showCloths && own === null) connection.send('cloth', { seat, layout });
    }
  }

  tellDeparture(departure: ServerMessages['departure']): void {
    for (const connection of this.#scene.connections.open) connection.send('departure', departure);
  }

  tellReaction(_sender: Connection, seat: number, reaction: Reaction): void {
    for (const one of this.#scene.connections.open) one.send('reaction', { seat, reaction });
  }

  tellRecords(connection: Connection): void {
    for (const result of this.#scene.state.match?.past.slice(-MAX_RECORDS) ?? []) {
      const packed = this.#traces.get(result.round);
      const json = packed ? inflateRawSync(Buffer.from(packed, 'latin1')).toString() : '{}';
      this.#tellRecord(connection, {
        ...result,
        traces: JSON.parse(json) as RoundRecord['traces'],
      });
    }
  }

  /** The calls are public once a round has ended (J11). A watcher gets the moves only by leave. */
  #tellRecord(connection: Connection, record: RoundRecord): void {
    const { roster } = this.#scene.state;
    const seesMoves = roster.settings.showCloths || playingSeat(roster, connection) !== null;
    connection.send('record', seesMoves ? record : { ...record, traces: {} });
  }

  #tellState(recipients: Iterable<Connection>, now: number): void {
    const { game, state } = this.#scene;
    const roomFor = this.#views(now);
    for (const connection of recipients) {
      const seat = playingSeat(state.roster, connection);
      const room = roomFor(connection);
      const view = game?.view({ seat, host: seat !== null && seat === room.host }, now) ?? null;
      connection.send('state', { room, view, cloths: this.#clothsFor(seat, now) });
    }
  }

  get #showsCloths(): boolean {
    const { match, roster } = this.#scene.state;
    return roster.settings.showCloths && match !== null && mayShowCloths(match);
  }

  #clothsFor(own: number | null, now: number): State['cloths'] {
    const { game } = this.#scene;
    if (!game) return {};
    if (own !== null) return { [own]: game.layout(own, now) };
    const seats = this.#showsCloths ? game.match.seats : [];
    return Object.fromEntries(seats.map(({ seat }) => [seat, game.layout(seat, now)]));
  }
}

/** A right call is not announced until the round has a winner, and a restart voids it (J9, J12). */
function isHeld(event: MatchEvent, { round }: Match): boolean {
  return event.type === 'called' && event.call.verdict === 'correct' && round.winner === null;
}

/** Even an unchanged state would tell rivals that a right call is being held (J12). */
function isPublic(event: MatchEvent, match: Match): boolean {
  if (event.type === 'called') return !isHeld(event, match) && !event.call.forgiven;
  return event.type !== 'acted';
}
