import { plural, t } from '@lingui/core/macro';
import type { View } from '../../../../match/view.js';
import { describePraise } from '../../../play/table/summary.js';

/** What this page has seen its player try. A reload forgets it, and the praise is then more general. */
export interface Effort {
  readonly called: boolean;
  /** The most Kumi that they have had down. */
  readonly kumi: number;
}

export const NO_EFFORT: Effort = { called: false, kumi: 0 };

export function effortAfter({ called, kumi }: Effort, { own, seats, result }: View): Effort {
  if (!own) return { called, kumi };
  const isOwn = ({ seat }: { seat: number }): boolean => seat === own.seat;
  return {
    called: called || own.wrongCall !== null || (result?.calls.some(isOwn) ?? false),
    kumi: Math.max(kumi, seats.find(isOwn)?.placed ?? 0),
  };
}

/** A kind and true word for one player at the end. It compares them with nobody (P4). */
export function partyPraise(built: number, played: number, { called, kumi }: Effort): string {
  if (built > 1 && built === played) return t`You built every card!`;
  if (built > 0) return plural(built, { one: 'You built # card!', other: 'You built # cards!' });
  if (called) return describePraise({ kind: 'bold' });
  return describePraise(kumi > 1 ? { kind: 'nearly', kumi } : { kind: 'played' });
}
