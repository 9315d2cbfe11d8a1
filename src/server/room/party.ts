// How a party differs from a room of four. Everything here must be called inside `room.run`.
import { settled } from '../../cards/deal.js';
import type { Command } from '../../match/command.js';
import { PARTY_LIMITS } from '../../match/party.js';
import { MAX_SEATS, type SeatSetup } from '../../match/setup.js';
import type { ClientMessage, EntryRefusalReason, RoomRefusal } from '../../protocol/message.js';
import { partySettings, PRESENTER } from '../../protocol/party.js';
import type { Settings } from '../../protocol/room.js';
import { secureRandom } from '../base/secret.js';
import type { Connection, Ticket } from './connections.js';
import { begin, changeSettings } from './lobby.js';
import { rename } from './names.js';
import { dealParty } from './party-deck.js';
import {
  asParty,
  freePartySeat,
  inTeams,
  isWorn,
  playersOf,
  withPlayer,
  withSettings,
} from './party-roster.js';
import { linkHostView } from './party-windows.js';
import type { Answer, Room } from './room.js';
import { amended, memberAt, type Member, type Roster } from './roster.js';

const refuse = (reason: RoomRefusal['reason']): Answer => Promise.resolve({ reason });

/** How many rooms of four this one counts for, toward the server's capacity. */
export function sizeOf(roster: Roster): number {
  return roster.party ? Math.max(1, Math.ceil(playersOf(roster).length / MAX_SEATS)) : 1;
}

/** Why a party cannot take one more player, or `null` if it can. */
export function newcomerRefusal(room: Room): EntryRefusalReason | null {
  const { roster } = room.state;
  if (freePartySeat(roster) === undefined) return 'party-full';
  const grows = playersOf(roster).length >= sizeOf(roster) * MAX_SEATS;
  return grows && !room.findSpace() ? 'server-full' : null;
}

/** A latecomer plays at once, on the present card (P5). */
export async function sitInParty(room: Room, ticket: Ticket, at: number): Answer {
  const { game, roster: before } = room.state;
  const seat = freePartySeat(before);
  if (seat === undefined) return { reason: 'no-free-seat' };
  const roster = withPlayer(before, seat, ticket);
  const member = memberAt(roster, seat);
  if (!member || !game || game.match.ending) return room.change({ roster });
  await room.play(
    { type: 'join', setup: setupOf(member) },
    at,
    amended(roster, seat, { playing: true }),
  );
  return null;
}

/**
 * Handles the messages that a party treats differently. `null` leaves a message to the usual
 * handler.
 */
export function handleInParty(
  room: Room,
  connection: Connection,
  message: ClientMessage,
  member: Member,
  at: number,
): Answer | null {
  const { roster, inMatch } = room.state;
  const isHost = member.seat === roster.host;
  const asHost = (act: () => Answer): Answer => (isHost ? act() : refuse('not-host'));
  const ruled = async (command: Command): Answer => {
    const reason = await room.play(command, at);
    return reason && { reason };
  };
  switch (message.type) {
    case 'name':
      return roster.settings.names === 'typed' && !member.renamed ? null : refuse('not-allowed');
    case 'look': {
      // A leaver is still in the report under that name.
      const others = [...roster.members, ...roster.departed].filter((other) => other !== member);
      return isWorn(others, message) ? refuse('name-taken') : null;
    }
    case 'turn':
    case 'skip':
      return asHost(() => ruled({ ...message, seat: member.seat, host: true }));
    case 'finish':
      return asHost(() => ruled({ type: 'finish' }));
    case 'start':
    case 'rematch':
      return asHost(() => startParty(room));
    case 'rename':
      return asHost(() => renamePlayer(room, message.seat, message.name, member));
    case 'team':
      return asHost(() => (inMatch ? refuse('in-match') : setTeam(room, message)));
    case 'desk-link':
      return asHost(() => linkHostView(room, connection));
    case 'remove':
      return isHost && message.seat === member.seat ? refuse('not-allowed') : null;
    // The report is its host's alone, so a party never changes hands.
    case 'hand-over':
    case 'add-bot':
      return asHost(() => refuse('not-allowed'));
    default:
      return null;
  }
}

/** Turns a room of four into a party, and seats the watchers who came by the code. */
export async function makeParty(room: Room, at: number): Answer {
  const { state, connections } = room;
  if (state.roster.party) return null;
  if (state.inMatch) return { reason: 'in-match' };
  await state.toLobby(null, asParty({ ...state.roster, host: room.host.seat }));
  for (const connection of connections.unseated) {
    const refusal = newcomerRefusal(room);
    if (refusal) connections.dismiss(connection, refusal);
    else await sitInParty(room, connection.ticket, at);
  }
  room.noteChange();
  return null;
}

export async function chooseForParty(room: Room, settings: Settings): Answer {
  const { roster: before, inMatch } = room.state;
  const roster = withSettings(before, settings);
  if (!roster) return { reason: 'no-free-seat' };
  const { timeLimit, autoTurn } = partySettings(settings);
  if (!inMatch) return changeSettings(room, roster);
  await room.play({ type: 'adjust', change: { timeLimit, autoTurn } }, room.now(), roster);
  return null;
}

async function startParty(room: Room): Answer {
  const { state } = room;
  if (state.inMatch) return null;
  const { cards, timeLimit, autoTurn, scoring, rising } = partySettings(state.roster.settings);
  const [first, ...others] = playersOf(state.roster);
  if (!first || others.length + 1 < PARTY_LIMITS.players.min) return { reason: 'too-few-players' };
  const source = { ...state.roster.settings, deck: state.deck?.cards };
  if (source.deck && source.deck.length < cards) return { reason: 'too-few-cards', needed: cards };
  const deck = await dealParty(source, cards, rising, secureRandom);
  if (deck.length < cards) return { reason: 'too-few-cards', needed: cards };
  if (scoring === 'teams' && others.every(({ team }) => team === first.team)) {
    await room.change({ roster: inTeams(state.roster) });
  }
  return begin(room, {
    way: 'party',
    party: { cards, timeLimit, autoTurn, scoring },
    set: settled(source).set,
    seats: playersOf(state.roster).map(setupOf),
    deck,
    turner: first.seat,
  });
}

function setupOf({ seat, handicap, team }: Member): SeatSetup {
  return { seat, bot: null, handicap, ...(team !== undefined && { team }) };
}

/** The host names a player, who cannot change it back. `null` gives them their generated name. */
function renamePlayer(room: Room, seat: number, name: string | null, host: Member): Answer {
  if (!memberAt(room.state.roster, seat)) return refuse('no-such-player');
  return rename(room, seat, name, { renamed: seat !== host.seat });
}

function setTeam(room: Room, { seat, team }: { seat: number; team: number }): Answer {
  const { roster } = room.state;
  const { scoring, teams } = partySettings(roster.settings);
  if (seat === PRESENTER || !memberAt(roster, seat)) return refuse('no-such-player');
  if (scoring !== 'teams' || team > teams) return refuse('not-allowed');
  return room.change({ roster: amended(roster, seat, { team }) });
}
