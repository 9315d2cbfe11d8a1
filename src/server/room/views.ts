// Parts of what a connection is told. Each kind of room lists which of them a role gets.
import { topCard, type Match } from '../../match/match.js';
import type { Departure, Ending, RoomView } from '../../protocol/room.js';
import type { Scene } from './kind.js';
import { identityOf } from './roster.js';

/** Somebody's cloth would give a Mystery card's covered colours away (V2). */
export function mayShowCloths(match: Match): boolean {
  return match.phase !== 'racing' || !topCard(match).face;
}

/** Every seat, with its handicap and name. */
export function playersView({ state, connections }: Scene): RoomView['players'] {
  return state.roster.members.map(({ seat, bot, handicap, name, look, wins, playing, hash }) => {
    const connected = bot !== null || connections.withSecret(hash) !== undefined;
    return { seat, bot, handicap, name, look, wins, playing, connected };
  });
}

export function deckView({ state: { deck } }: Scene): RoomView['deck'] {
  if (!deck) return null;
  const { title, cards, fill, lesson } = deck;
  return { title, size: cards.length, ...(fill && { fill }), ...(lesson && { lesson }) };
}

/** A name may be why its owner was removed, so it is kept off screens that anyone can read. */
export function departureView(departure: Departure, isPublic = false): Departure {
  const { reason } = departure;
  const name = isPublic && reason === 'removed' ? null : departure.name;
  return { ...identityOf(departure), name, reason };
}

export function endingView(ending: Ending | null, isPublic = false): Ending | null {
  if (ending?.reason !== 'rival-gone') return ending;
  return { reason: ending.reason, rival: departureView(ending.rival, isPublic) };
}
