// What each of a party's connections may see (P4, P6). Nothing is sent that is not listed here.
import type { Match } from '../../../match/match.js';
import { ofSeat } from '../../../match/memo.js';
import type { HostViewRow, Scoreboard, Tally } from '../../../match/party.js';
import { hostViewRowsOf, tallyOf } from '../../../match/party-progress.js';
import { playedIn, scoreboardOf } from '../../../match/party-score.js';
import { rulesOf, waitOf } from '../../../match/party.ruleset.js';
import type { Traces } from '../../../match/trace.js';
import type { State } from '../../../protocol/message.js';
import { partySettings, PRESENTER, type PartyView, type Role } from '../../../protocol/party.js';
import type { RoomClass, RoomView } from '../../../protocol/room.js';
import { removalOf, removedIn } from '../../room/bars.js';
import { playingSeat, presentIn, watchersIn, type Connection } from '../../room/connections.js';
import type { Scene } from '../../room/kind.js';
import { holderOf, memberAt, type Member, type Roster } from '../../room/roster.js';
import { deckView, departureView, endingView, mayShowCloths } from '../../room/views.js';
import { speaksForHost } from './device.js';
import { pupilAt, pupilsIn } from './pupils.js';
import { playersOf, shownName } from './roster.js';

/** Whom a connection is for. */
export interface Reader {
  readonly role: Role;
  /** Whom it speaks as. For the device with the host's view, that is the host. */
  readonly member: Member | undefined;
  readonly isHost: boolean;
  /** Whether only the host reads it. The big screen is the host's too, but a class can read it. */
  readonly isPrivate: boolean;
  /** Its seat in the party on the table. */
  readonly seat: number | null;
}

export function readerOf(roster: Roster, connection: Connection): Reader {
  const { hash, as } = connection.ticket;
  const isHost = speaksForHost(roster, hash);
  const member = isHost ? memberAt(roster, roster.host) : holderOf(roster, hash);
  const isPlayer = !as && (member?.seat ?? PRESENTER) !== PRESENTER;
  const role = isPlayer ? 'player' : as === 'desk' ? 'desk' : 'screen';
  const seat = playingSeat(roster, connection);
  return { role, member, isHost, isPrivate: isHost && role !== 'screen', seat };
}

/** What the announcer remembers, beside the room's state. */
export interface Memory {
  /** The round in which the big screens have gone over to a count. They never go back (P4). */
  readonly countOnly: number | null;
  /** The last round's moves, which the host's view shows until the next card is turned. */
  readonly lastTraces: Traces;
}

/** Builds each connection's `state` at one moment. The parts that they share are computed once. */
export class PartyViews {
  /** The seats that every state names: the leaders, and the first to finish. */
  readonly named: readonly number[];
  /** For the host's view and the big screens. Players are not told who has finished. */
  readonly tally: Tally;
  readonly board: Scoreboard | null;
  readonly #scene: Scene;
  readonly #memory: Memory;
  readonly #now: number;
  #watchers: number | undefined;

  constructor(scene: Scene, memory: Memory, now: number) {
    [this.#scene, this.#memory, this.#now] = [scene, memory, now];
    const { match, roster } = scene.state;
    const present = presentIn(roster, scene.connections);
    const players = present.filter((seat) => seat !== PRESENTER).length;
    const { building = 0, built = 0, first = null, finished = null } = match ? tallyOf(match) : {};
    const isCountOnly = memory.countOnly === match?.round.number;
    this.tally = { players, building, built, first, finished: isCountOnly ? null : finished };
    this.board = match ? scoreboardOf(match) : null;
    const leaders = this.board?.scoring === 'race' ? this.board.leaders : [];
    this.named = [...leaders, ...(first ? [first] : [])].map(({ seat }) => seat);
  }

  tallyFor({ role }: Reader): Tally {
    return role === 'player' ? { ...this.tally, finished: null } : this.tally;
  }

  stateFor(connection: Connection, reader: Reader): State {
    const { seat, role, isHost } = reader;
    const view = this.#scene.game?.view({ seat, host: isHost }, this.#now) ?? null;
    const showsCounts =
      view?.own ?? (role === 'desk' || (role === 'screen' && this.tally.finished));
    return {
      room: this.#roomFor(connection, reader),
      view:
        !view || showsCounts
          ? view
          : { ...view, seats: view.seats.map((other) => ({ ...other, placed: 0 })) },
      cloths: this.#clothsFor(reader),
      party: this.#partyFor(connection, reader),
    };
  }

  #clothsFor({ role, seat }: Reader): State['cloths'] {
    const { game } = this.#scene;
    if (!game) return {};
    if (seat !== null) return { [seat]: game.layout(seat, this.#now) };
    if (role !== 'desk' || !mayShowCloths(game.match)) return {};
    const clothOf = (own: number): string =>
      game.match.result
        ? (this.#memory.lastTraces[own]?.at(-1)?.layout ?? '')
        : game.layout(own, this.#now);
    return Object.fromEntries(game.match.seats.map(({ seat }) => [seat, clothOf(seat)]));
  }

  #roomFor({ ticket }: Connection, reader: Reader): RoomView {
    const { role, member: own, isPrivate } = reader;
    const { state, connections, code } = this.#scene;
    const { roster } = state;
    const listed =
      role === 'player' && !isPrivate
        ? [...new Set([...this.named, own?.seat ?? PRESENTER])]
            .sort((a, b) => a - b)
            .flatMap((seat) => memberAt(roster, seat) ?? [])
        : playersOf(roster);
    const withShownName = <T extends Pick<Member, 'name' | 'renamed'>>(person: T): T => ({
      ...person,
      name: shownName(roster, person),
    });
    return {
      code: ticket.hash === null ? null : code,
      watch: state.watch,
      you: own?.seat ?? null,
      host: roster.host,
      owner: roster.host,
      settings: roster.settings,
      deck: deckView(this.#scene),
      players: listed.map((player) => ({
        seat: player.seat,
        bot: player.bot,
        handicap: isPrivate || (role === 'player' && player === own) ? player.handicap : {},
        name: shownName(roster, player),
        look: player.look,
        wins: player.wins,
        playing: player.playing,
        connected: connections.withSecret(player.hash) !== undefined,
        ...(player.team !== undefined && { team: player.team }),
      })),
      watchers: (this.#watchers ??= watchersIn(roster, connections).length),
      departed: roster.departed
        .filter(({ seat }) => isPrivate || this.named.includes(seat))
        .map((departure) => departureView(withShownName(departure), !isPrivate)),
      ending: endingView(roster.ending),
      removed: isPrivate ? removedIn(roster).map(withShownName).map(removalOf) : [],
      unsavedRound: roster.unsavedRound,
      party: true,
      ...(roster.class && { class: classView(roster, reader) }),
    };
  }

  #hostViewRows(): HostViewRow[] {
    const { game } = this.#scene;
    if (!game) return [];
    const traces = game.match.result ? this.#memory.lastTraces : game.traces(this.#now);
    return hostViewRowsOf(game.match, traces, this.#now);
  }

  #partyFor({ ticket }: Connection, reader: Reader): PartyView {
    const { state, connections } = this.#scene;
    const { match, roster } = state;
    const { role, isHost } = reader;
    const hash = (isHost && roster.desk?.hash) || null;
    const connected = connections.withSecret(hash, 'desk') !== undefined;
    return {
      role,
      tally: this.tallyFor(reader),
      played: match ? playedIn(match.past).length : 0,
      cards: (match ? rulesOf(match) : partySettings(roster.settings)).cards,
      board: this.board,
      wait: match ? waitOf(match, this.#now) : null,
      vacant: match?.vacant ?? false,
      solution: match ? solutionShown(match) : null,
      desk: role === 'desk' ? this.#hostViewRows() : null,
      device: hash === null ? null : { connected, you: hash === ticket.hash },
      renames: isHost ? (roster.renames ?? 0) : 0,
    };
  }
}

function classView(roster: Roster, { member, isHost, isPrivate }: Reader): RoomClass {
  return {
    isPupil: pupilAt(roster, member?.seat) !== undefined,
    id: (isHost && roster.class?.id) || null,
    pupils: (isPrivate ? pupilsIn(roster) : []).flatMap(({ seat, number }) =>
      seat === undefined ? [] : { seat, number },
    ),
  };
}

/** The first finisher's layout, or one of the solver's if nobody built the card. */
function solutionShown({ result }: Match): string | null {
  if (!result) return null;
  if (result.winner === null) return result.solution || null;
  return ofSeat(result.calls, result.winner).at(-1)?.layout ?? null;
}
