import { callsOf, standingOf } from '../../../match/match.js';
import { ofSeat } from '../../../match/memo.js';
import { kumiIn } from '../../../match/trace.js';
import type { ServerMessages } from '../../../protocol/message.js';
import type { Role } from '../../../protocol/party.js';
import type { Reaction } from '../../../protocol/room.js';
import type { Connection } from '../../room/connections.js';
import type { Announcer, News, Scene } from '../../room/kind.js';
import { memberAt } from '../../room/roster.js';
import { mayShowCloths } from '../../room/views.js';
import { speaksForHost } from './device.js';
import { PartyViews, readerOf, type Memory, type Reader } from './views.js';

/** Changes to other players are batched, and sent at most once in this many milliseconds. */
const GAPS: Readonly<Record<Role, number>> = { player: 1_000, screen: 250, desk: 1_000 };
/**
 * The host's view is resent this often in a race, since a player can come to seem stuck by doing
 * nothing.
 */
const HOST_VIEW_REFRESH = 2_000;

/**
 * The values that a message is built from. While each is `===` to what it was when the message was
 * last sent, the message has not changed and need not be built again.
 */
type Fingerprint = readonly unknown[];

/** The fingerprints of what a connection was last sent, and when. */
interface LastSent {
  /** A change here sends the state at once. */
  readonly urgent: Fingerprint;
  /** What it is told of the other players. A change here sends the state with the next batch. */
  readonly overview: Fingerprint;
  readonly tally: Fingerprint;
  readonly at: number;
}

/**
 * Sends each of a party's connections only what it needs. Everyone gets the whole state when the
 * phase, round or settings change, and a player gets it when their own part does. Otherwise one
 * player's progress reaches the others as a small `tally`.
 */
export class PartyAnnouncer implements Announcer {
  /** When the next batch is due. */
  wakeAt = Infinity;
  readonly #scene: Scene;
  readonly #lastSent = new WeakMap<Connection, LastSent>();
  #isChanged = false;
  #owed: Connection | null = null;
  #memory: Memory = { countOnly: null, lastTraces: {} };
  /** The connections that follow every player. */
  #followers: { readonly connection: Connection; readonly role: Role }[] = [];
  /** Each seat's layout as the followers know it, for the round of this number. */
  #cloths = { round: 0, layouts: new Map<number, string>() };

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  noteChange(): void {
    this.#isChanged = true;
  }

  noteNews({ events, record }: News): void {
    if (events.some(({ type }) => type !== 'acted')) this.noteChange();
    if (record) this.#memory = { ...this.#memory, lastTraces: record.traces };
  }

  owe(connection: Connection): void {
    this.#owed = connection;
  }

  announce(now: number): void {
    if (!this.#isChanged && !this.#owed && now < this.wakeAt) return;
    const { connections, state, game } = this.#scene;
    const { roster, deck, match, watch } = state;
    const views = new PartyViews(this.#scene, this.#memory, now);
    const { players, building, built, finished } = views.tally;
    if (match?.phase === 'racing' && !finished) {
      this.#memory = { ...this.#memory, countOnly: match.round.number };
    }
    const tally = [players, building, built];
    const scene = [
      ...[game, match?.phase, match?.round.number, match?.paused, match?.vacant, match?.party],
      ...[roster.settings, deck, ...views.named],
    ];
    const teams = views.board?.scoring === 'teams' && views.board.teams.length;
    const leaders = [
      ...[watch, teams],
      ...views.named.map((seat) => memberAt(roster, seat) ?? ofSeat(roster.departed, seat)[0]),
    ];
    const list = [roster, connections.changes];
    const isRacing = match?.phase === 'racing' && !match.paused;
    const overviews = {
      screen: [...list, finished === null],
      desk: [...list, match, isRacing && Math.floor(now / HOST_VIEW_REFRESH)],
    };

    this.wakeAt = Infinity;
    this.#followers = [];
    for (const connection of connections.open) {
      const reader = readerOf(roster, connection);
      const { role, member, seat, isHost } = reader;
      const standing = match && seat !== null && standingOf(match, seat);
      const calls = match && seat !== null && callsOf(match, seat).length;
      // Nothing interrupts a player who is building.
      const isBuilding = isRacing && standing === 'racing';
      const ownOverview = isHost ? list : isBuilding ? [] : leaders;
      const next: LastSent = {
        urgent: [...scene, member, standing, calls],
        overview: role === 'player' ? ownOverview : overviews[role],
        tally: isBuilding ? [] : tally,
        at: now,
      };
      this.#tell(connection, reader, next, views);
      if (role !== 'player') this.#followers.push({ connection, role });
      if (role === 'desk' && isRacing) this.#comeBackAfter(now, HOST_VIEW_REFRESH);
    }
    [this.#isChanged, this.#owed] = [false, null];
  }

  /** Players hear nothing of one another's moves. */
  tellCloth(seat: number, layout: string): void {
    const { match } = this.#scene.state;
    if (!match) return;
    const round = match.round.number;
    if (round !== this.#cloths.round) this.#cloths = { round, layouts: new Map() };
    const before = this.#cloths.layouts.get(seat) ?? '';
    if (layout === before) return;
    this.#cloths.layouts.set(seat, layout);
    const placed = kumiIn(layout);
    for (const { connection, role } of this.#followers) {
      if (placed !== kumiIn(before) && (role === 'desk' || this.#memory.countOnly !== round)) {
        connection.send('progress', { seat, placed }, 'slow');
      }
      if (role === 'desk' && mayShowCloths(match))
        connection.send('cloth', { seat, layout }, 'slow');
    }
  }

  tellDeparture(departure: ServerMessages['departure']): void {
    const { connections, state } = this.#scene;
    for (const connection of connections.open) {
      if (speaksForHost(state.roster, connection.ticket.hash))
        connection.send('departure', departure);
    }
  }

  tellReaction(sender: Connection, seat: number, reaction: Reaction): void {
    const hearers = new Set([sender, ...this.#followers.map(({ connection }) => connection)]);
    for (const connection of hearers) connection.send('reaction', { seat, reaction });
  }

  /** A record holds everybody's calls, which a party keeps for its host's report (P4). */
  tellRecords(): void {
    return;
  }

  #tell(connection: Connection, reader: Reader, next: LastSent, views: PartyViews): void {
    const lastSent = this.#lastSent.get(connection);
    const gap = GAPS[reader.role];
    if (lastSent && this.#owed !== connection && isSame(lastSent.urgent, next.urgent)) {
      const isListed = isSame(lastSent.overview, next.overview);
      if (isListed && isSame(lastSent.tally, next.tally)) return;
      if (Math.floor(lastSent.at / gap) === Math.floor(next.at / gap)) {
        this.#comeBackAfter(next.at, gap);
        return;
      }
      if (isListed) connection.send('tally', views.tallyFor(reader));
      else connection.send('state', views.stateFor(connection, reader));
    } else connection.send('state', views.stateFor(connection, reader));
    this.#lastSent.set(connection, next);
  }

  /** Schedules the next batch at a multiple of `gap`, so that one timer serves every connection. */
  #comeBackAfter(now: number, gap: number): void {
    this.wakeAt = Math.min(this.wakeAt, (Math.floor(now / gap) + 1) * gap);
  }
}

function isSame(a: Fingerprint, b: Fingerprint): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}
