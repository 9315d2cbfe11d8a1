import type { Reaction } from '../../../protocol/room.js';
import type { SeatView, View } from '../../../match/view.js';
import { PACK_SIZE } from '../../../rules/kumi.js';

// What the table makes of the other seats, from nothing but what J11 lets everyone see.

/** In a race that is still open, with one Kumi or none left to lay. */
export function isClose({ phase, paused, waiting }: View, { placed, aside }: SeatView): boolean {
  return phase === 'racing' && !paused && !waiting && !aside && placed >= PACK_SIZE - 1;
}

/** The rivals who came that close between two views of one race. */
export function closingIn(before: View, now: View): number[] {
  const sameRace = before.card && before.round === now.round && before.own?.seat === now.own?.seat;
  if (!sameRace) return [];
  const wasClose = (seat: number): boolean =>
    before.seats.some((was) => was.seat === seat && isClose(before, was));
  return now.seats
    .filter((seat) => seat.seat !== now.own?.seat && isClose(now, seat) && !wasClose(seat.seat))
    .map(({ seat }) => seat);
}

/** The seats whom one more card would make champion. In a race for one card, nobody. */
export function atMatchPoint({ seats, cardsToWin, champion }: View): number[] {
  if (champion !== null || cardsToWin === 1) return [];
  return seats.filter(({ cards }) => cards === cardsToWin - 1).map(({ seat }) => seat);
}

/** A bot's answer to what has just happened. It lets one round in three pass in silence. */
export function botReaction(view: View, { seat, bot, aside, placed }: SeatView): Reaction | null {
  const { phase, result, champion, seats } = view;
  if (!bot) return null;
  if (phase === 'over') return champion === seat ? 'laugh' : seat % 2 === 0 ? 'bravo' : 'again';
  if (phase === 'racing') return aside ? 'oops' : null;
  if (!result) return phase === 'turning' && seats.every(({ cards }) => !cards) ? 'hello' : null;
  if (result.winner === null || (result.round + seat) % 3 === 1) return null;
  if (result.winner === seat) return 'laugh';
  return phase === 'verdict' && placed >= PACK_SIZE - 1 ? 'wow' : 'bravo';
}
