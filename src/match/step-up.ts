import type { CardKind, Level } from '../cards/card.js';
import type { CardSource } from '../cards/deal.js';
import { BOT_SKILLS, effortOf } from './bot.js';
import type { Match, RoundResult } from './match.js';

/**
 * A match is won by a street if the player needs at most this share of the quickest bot's time. So
 * far ahead, they would lose hardly one card in twenty.
 */
const STREET = 0.6;

/**
 * The number of cards that a seat won, if it won the match by a street: with no help and no card
 * lost, and far quicker than every bot. Otherwise `null`.
 */
export function wonByAStreet(
  { set, seats, past, ending }: Pick<Match, 'set' | 'seats' | 'past' | 'ending'>,
  seat: number,
): number | null {
  const own = seats.find((other) => other.seat === seat)?.handicap;
  if (ending?.champion !== seat || own?.outlines || own?.forgive) return null;
  // A wrong call loses the card, even if the bots then fail to take it.
  const isLost = ({ winner, calls }: RoundResult): boolean =>
    winner !== seat && (winner !== null || calls.some((call) => call.seat === seat));
  if (past.some(isLost)) return null;
  const seconds = past
    .flatMap(({ card, calls }) =>
      calls
        .filter((call) => call.seat === seat && call.verdict === 'correct')
        .map(({ time }) => time / 1000 / effortOf(card, set)),
    )
    .sort((a, b) => a - b);
  // The median, since a first card is slow for anyone who is still finding the controls.
  const usual = seconds[Math.floor(seconds.length / 2)] ?? Infinity;
  const paces = seats.flatMap(({ bot, pace }) => (bot ? (pace ?? BOT_SKILLS[bot].seconds) : []));
  return paces.length > 0 && usual <= STREET * Math.min(...paces) ? seconds.length : null;
}

export type HigherRung = { readonly level: Exclude<Level, 'easy'> } | { readonly kind: CardKind };

/**
 * The change that leads one rung up the ladder. There is none at its top or for an own deck, and
 * none that would take away a chosen variant or idea, as Expert does.
 */
export function rungAbove({ level, deck, kind, idea }: CardSource): HigherRung | null {
  if (deck || kind === 'expert') return null;
  if (level !== 'hard') return { level: level === 'easy' ? 'medium' : 'hard' };
  return kind || idea ? null : { kind: 'expert' };
}
