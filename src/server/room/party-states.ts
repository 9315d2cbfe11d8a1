import type { Match } from '../../match/match.js';
import { ofSeat } from '../../match/memo.js';
import type { Scoreboard, Tally } from '../../match/party.js';
import { hostViewRowsOf, tallyOf } from '../../match/party-progress.js';
import { playedIn, scoreboardOf } from '../../match/party-score.js';
import { rulesOf, waitOf } from '../../match/party.ruleset.js';
import type { State } from '../../protocol/message.js';
import { partySettings, PRESENTER, type PartyView, type Role } from '../../protocol/party.js';
import type { RoomView } from '../../protocol/room.js';
import { mayShowCloths, type Connection } from './connections.js';
import { playersOf } from './party-roster.js';
import type { Room } from './room.js';
import { memberAt, removedOf, type Member } from './roster.js';

/**
 * Builds the `state` message for each of a party's connections at one moment. The parts that they
 * share are computed once.
 */
export class PartyStates {
  /** Those whom every state names: the leaders, and the first to finish. */
  readonly named: readonly number[];
  /**
   * `whole` is for the host and big screens. `counts`, for players, leaves out who has finished.
   */
  readonly tallies: { readonly whole: Tally; readonly counts: Tally };
  readonly #room: Room;
  readonly #now: number;
  readonly #board: Scoreboard | null;
  #watchers: number | undefined;

  constructor(room: Room, now: number) {
    [this.#room, this.#now] = [room, now];
    const match = room.state.game?.match;
    const players = room.connections.present.filter((seat) => seat !== PRESENTER).length;
    const whole = match
      ? { ...tallyOf(match), players }
      : { players, building: 0, built: 0, first: null, finished: null };
    this.tallies = { whole, counts: { ...whole, finished: null } };
    this.#board = match ? scoreboardOf(match) : null;
    const leaders = this.#board?.scoring === 'race' ? this.#board.leaders : [];
    this.named = [...leaders, ...(whole.first ? [whole.first] : [])].map(({ seat }) => seat);
  }

  roleOf({ ticket }: Connection): Role {
    const seat = this.#room.connections.memberOf(ticket)?.seat ?? PRESENTER;
    return ticket.as ?? (seat === PRESENTER ? 'screen' : 'player');
  }

  tallyFor(role: Role): Tally {
    return role === 'player' ? this.tallies.counts : this.tallies.whole;
  }

  stateFor(connection: Connection): State {
    const { state, connections } = this.#room;
    const { game, roster } = state;
    const role = this.roleOf(connection);
    const member = connections.memberOf(connection.ticket);
    const seat = connections.seatOf(connection);
    const view = game?.view({ seat, host: member?.seat === roster.host }, this.#now) ?? null;
    const showsCounts = seat !== null || role === 'desk' || this.tallies.whole.finished !== null;
    const seats = role === 'desk' && game && mayShowCloths(game.match) ? game.match.seats : [];
    const shown = seat === null ? seats.map((other) => other.seat) : [seat];
    return {
      room: this.#roomFor(connection, role, member),
      view:
        !view || showsCounts
          ? view
          : { ...view, seats: view.seats.map((other) => ({ ...other, placed: 0 })) },
      cloths: Object.fromEntries(shown.map((own) => [own, game?.layout(own, this.#now) ?? ''])),
      party: this.#partyFor(role),
    };
  }

  #roomFor({ ticket }: Connection, role: Role, own: Member | undefined): RoomView {
    const { state, connections, keys } = this.#room;
    const { roster, deck } = state;
    // The big screen is the host's connection too, but the whole class can read it (P6).
    const isPrivate = role !== 'screen' && own?.seat === roster.host;
    const listed =
      role === 'player' && !isPrivate
        ? [...new Set([...this.named, own?.seat ?? PRESENTER])]
            .sort((a, b) => a - b)
            .flatMap((seat) => memberAt(roster, seat) ?? [])
        : playersOf(roster);
    return {
      watch: keys.watch,
      host: roster.host,
      settings: roster.settings,
      deck: deck && { title: deck.title, size: deck.cards.length },
      players: listed.map(({ seat, bot, handicap, name, look, wins, playing, team, hash }) => ({
        seat,
        bot,
        handicap: isPrivate || (role === 'player' && seat === own?.seat) ? handicap : {},
        name,
        look,
        wins,
        playing,
        connected: connections.withSecret(hash) !== undefined,
        ...(team !== undefined && { team }),
      })),
      watchers: (this.#watchers ??= connections.watchers),
      code: ticket.hash === null ? null : keys.code,
      you: own?.seat ?? null,
      departed: roster.departed.filter(({ seat }) => isPrivate || this.named.includes(seat)),
      ending: roster.ending,
      removed: isPrivate ? removedOf(roster) : [],
      unsavedRound: roster.unsavedRound,
      party: true,
    };
  }

  #partyFor(role: Role): PartyView {
    const { game, roster } = this.#room.state;
    const match = game?.match;
    return {
      role,
      tally: this.tallyFor(role),
      played: match ? playedIn(match.past).length : 0,
      cards: (match ? rulesOf(match) : partySettings(roster.settings)).cards,
      board: this.#board,
      wait: match ? waitOf(match, this.#now) : null,
      vacant: match?.vacant ?? false,
      solution: match ? solutionShown(match) : null,
      desk: role === 'desk' ? (game ? hostViewRowsOf(game, this.#now) : []) : null,
    };
  }
}

/** The first finisher's layout, or one of the solver's if nobody built the card. */
function solutionShown({ result }: Match): string | null {
  if (!result) return null;
  if (result.winner === null) return result.solution;
  return ofSeat(result.calls, result.winner).at(-1)?.layout ?? null;
}
