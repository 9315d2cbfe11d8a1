import type { Card } from '../../cards/card.js';
import { dealFrom, settled, type CardSource } from '../../cards/deal.js';
import { shuffle, type Random } from '../../cards/random.js';
import { cardsNeeded, MIN_SEATS, type MatchSetup } from '../../match/setup.js';
import type { Pattern } from '../../rules/pattern.js';
import { begin, inMatch, seenIn, type Draft, type Outcome } from './draft.js';
import type { Roster } from './roster.js';

/** More than any match can use up. The rest of a large deck would only swell the log. */
const MAX_DEALT = 60;

/** The fewest cards with which this room of up to four can play a match (J10). */
export function cardsNeededBy({ members, settings }: Roster): number {
  return cardsNeeded(Math.max(MIN_SEATS, members.length), settings.cardsToWin);
}

/** Starts a match for up to four, or a rematch. Presses that come after the first change nothing. */
export async function startMatch(
  draft: Draft,
  setup: Pick<MatchSetup, 'turner' | 'way'>,
): Promise<Outcome> {
  if (inMatch(draft)) return draft;
  const { roster, deck, context } = draft;
  const { members, settings } = roster;
  if (members.length < MIN_SEATS) return { reason: 'too-few-players' };
  const needed = cardsNeededBy(roster);
  const source = settled({ ...settings, deck: deck?.cards });
  // Not every card can be of a kind, so such a deck is always filled up.
  const isFilled = deck?.fill === true || Boolean(source.kind);
  if (deck && !isFilled && deck.cards.length < needed) return { reason: 'too-few-cards', needed };
  // A level of the built-in cards is dealt whole, and is not filled up from the others.
  const wanted = deck || source.fresh || source.kind ? needed : 0;
  const cards = await dealOwnFirst(source, context.chance.random, wanted, seenIn(draft));
  if (cards.length < needed) return { reason: 'too-few-cards', needed };
  return begin(draft, {
    ...setup,
    set: source.set,
    seats: members.map(({ seat, bot, pace, handicap }) => ({ seat, bot, pace, handicap })),
    deck: cards.slice(0, MAX_DEALT),
    ...(settings.waitForAll && { waitForAll: true }),
  });
}

/** As `dealFrom`. A deck's own cards come first, and its fillers only make up the number. */
export async function dealOwnFirst(
  source: CardSource,
  random: Random,
  needed: number,
  seen: readonly Pattern[],
): Promise<Card[]> {
  const isOwn = ({ ownNumber }: Card): boolean => ownNumber !== undefined;
  const own = source.deck?.filter(isOwn) ?? [];
  if (!source.deck || own.length === 0) return dealFrom(source, random, needed, seen);
  const fillers = shuffle(
    source.deck.filter((card) => !isOwn(card)),
    random,
  );
  const deck = [...own, ...fillers.slice(0, Math.max(0, needed - own.length))];
  const cards = await dealFrom({ ...source, deck }, random, needed, seen);
  return [...cards.filter(isOwn), ...cards.filter((card) => !isOwn(card))];
}
