import { callsOf, standingOf } from '../../match/match.js';
import { tallyOf } from '../../match/party-progress.js';
import { kumiIn } from '../../match/trace.js';
import type { Role } from '../../protocol/party.js';
import type { Reaction } from '../../protocol/room.js';
import { mayShowCloths, type Connection } from './connections.js';
import { PartyStates } from './party-states.js';
import type { Room } from './room.js';
import { memberAt } from './roster.js';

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
  /** Its list of all the players. A change here sends the state with the next batch. */
  readonly overview: Fingerprint;
  readonly tally: Fingerprint;
  readonly at: number;
}

/**
 * Sends each of a party's connections only what it needs. Everyone gets the whole state when the
 * phase, round or settings change, and a player gets it when their own part does. Otherwise one
 * player's progress reaches the others as a small `tally`.
 */
export class PartyAnnouncer {
  /** When the next batch is due. */
  changesAt = Infinity;
  readonly #room: Room;
  readonly #lastSent = new WeakMap<Connection, LastSent>();
  readonly #owed = new Set<Connection>();
  /** The connections that follow every player. */
  #followers: { readonly connection: Connection; readonly role: Role }[] = [];
  /** Each seat's layout as the followers know it, for the round of this number. */
  #cloths = { round: 0, layouts: new Map<number, string>() };

  constructor(room: Room) {
    this.#room = room;
  }

  /**
   * Makes the next `announce` send this connection the state, even if nothing has changed for it.
   */
  owe(connection: Connection): void {
    this.#owed.add(connection);
  }

  announce(changed: boolean, now: number): void {
    if (!changed && this.#owed.size === 0 && now < this.changesAt) return;
    const { connections, state } = this.#room;
    const { roster, deck, game } = state;
    const match = game?.match;
    const states = new PartyStates(this.#room, now);
    const { players, building, built, finished } = states.tallies.whole;
    const tally = [players, building, built];
    const scene = [
      ...[game, match?.phase, match?.round.number, match?.paused, match?.vacant, match?.party],
      ...[roster.settings, deck, ...states.named.map((seat) => memberAt(roster, seat))],
    ];
    const list = [roster.members, roster.bars, connections.changes];
    const isRacing = match?.phase === 'racing' && !match.paused;
    const overviews = {
      screen: [...list, finished === null],
      desk: [...list, match, isRacing && Math.floor(now / HOST_VIEW_REFRESH)],
    };

    this.changesAt = Infinity;
    this.#followers = [];
    for (const connection of connections.open) {
      const role = states.roleOf(connection);
      const member = connections.memberOf(connection.ticket);
      const seat = connections.seatOf(connection);
      const standing = match && seat !== null && standingOf(match, seat);
      const calls = match && seat !== null && callsOf(match, seat).length;
      // Nothing interrupts a player who is building.
      const isBuilding = isRacing && standing === 'racing';
      const hostsList = member?.seat === roster.host ? list : [];
      const next: LastSent = {
        urgent: [...scene, member, standing, calls],
        overview: role === 'player' ? hostsList : overviews[role],
        tally: isBuilding ? [] : tally,
        at: now,
      };
      this.#tell(connection, role, next, states);
      if (role !== 'player') this.#followers.push({ connection, role });
      if (role === 'desk' && isRacing) this.#comeBackAfter(now, HOST_VIEW_REFRESH);
    }
    this.#owed.clear();
  }

  /** Players hear nothing of one another's moves. */
  tellCloth(seat: number, layout: string): void {
    const match = this.#room.state.game?.match;
    if (!match) return;
    const round = match.round.number;
    if (round !== this.#cloths.round) this.#cloths = { round, layouts: new Map() };
    const before = this.#cloths.layouts.get(seat) ?? '';
    if (layout === before) return;
    this.#cloths.layouts.set(seat, layout);
    const placed = kumiIn(layout);
    for (const { connection, role } of this.#followers) {
      if (placed !== kumiIn(before) && (role === 'desk' || tallyOf(match).finished)) {
        connection.send('progress', { seat, placed }, 'slow');
      }
      if (role === 'desk' && mayShowCloths(match))
        connection.send('cloth', { seat, layout }, 'slow');
    }
  }

  tellReaction(sender: Connection, seat: number, reaction: Reaction): void {
    const hearers = new Set([sender, ...this.#followers.map(({ connection }) => connection)]);
    for (const connection of hearers) connection.send('reaction', { seat, reaction });
  }

  #tell(connection: Connection, role: Role, next: LastSent, states: PartyStates): void {
    const lastSent = this.#lastSent.get(connection);
    const gap = GAPS[role];
    if (lastSent && !this.#owed.has(connection) && isSame(lastSent.urgent, next.urgent)) {
      const isListed = isSame(lastSent.overview, next.overview);
      if (isListed && isSame(lastSent.tally, next.tally)) return;
      if (Math.floor(lastSent.at / gap) === Math.floor(next.at / gap)) {
        this.#comeBackAfter(next.at, gap);
        return;
      }
      if (isListed) connection.send('tally', states.tallyFor(role));
      else connection.send('state', states.stateFor(connection));
    } else connection.send('state', states.stateFor(connection));
    this.#lastSent.set(connection, next);
  }

  /** Schedules the next batch at a multiple of `gap`, so that one timer serves every connection. */
  #comeBackAfter(now: number, gap: number): void {
    this.changesAt = Math.min(this.changesAt, (Math.floor(now / gap) + 1) * gap);
  }
}

function isSame(a: Fingerprint, b: Fingerprint): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i]);
}
