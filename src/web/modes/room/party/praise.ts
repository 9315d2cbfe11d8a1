import { plural, t } from '@lingui/core/macro';
import { isRight } from '../../../../match/match.js';
import type { View } from '../../../../match/view.js';
import { describePraise } from '../../../play/table/summary.js';

/** What this page has seen its player try. A reload forgets it, and the praise is then more general. */
export interface Effort {
  readonly called: boolean;
  /** Whether they have called right. With no card built, that round was void. */
  readonly wasRight: boolean;
  /** The most Kumi that they have had down. */
  readonly kumi: number;
}

export const NO_EFFORT: Effort = { called: false, wasRight: false, kumi: 0 };

/** While a call is `unanswered`, the page shows its player as having called, right or wrong. */
export function effortAfter(before: Effort, view: View, unanswered: boolean): Effort {
  const { own, seats, result } = view;
  if (!own) return before;
  const isOwn = ({ seat }: { seat: number }): boolean => seat === own.seat;
  const calls = result?.calls.filter(isOwn) ?? [];
  return {
    called: before.called || unanswered || own.wrongCall !== null || calls.length > 0,
    wasRight: before.wasRight || (own.standing === 'called' && !unanswered) || calls.some(isRight),
    kumi: Math.max(before.kumi, seats.find(isOwn)?.placed ?? 0),
  };
}

/** A kind and true word for one player at the end. It compares them with nobody (P4). */
export function partyPraise(built: number, played: number, effort: Effort): string {
  const { called, wasRight, kumi } = effort;
  if (built > 1 && built === played) return t`You built every card!`;
  if (built > 0) return plural(built, { one: 'You built # card!', other: 'You built # cards!' });
  if (wasRight) return t`You got a card right!`;
  if (called) return describePraise({ kind: 'bold' });
  return describePraise(kumi > 1 ? { kind: 'nearly', kumi } : { kind: 'played' });
}
