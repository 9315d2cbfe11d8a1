import { t } from '@lingui/core/macro';
import type { Friend } from '../../data/progress/shapes.js';
import { scoreWith } from '../../data/progress/swaps.js';

/** The running score, once there is a point in it. */
export function scoreLine(friend: Friend | undefined): string | undefined {
  const { won, lost } = friend ? scoreWith(friend) : { won: 0, lost: 0 };
  if (won + lost === 0) return undefined;
  if (won === lost) return t`Level at ${won}–${lost}`;
  return won > lost ? t`You lead ${won}–${lost}` : t`They lead ${lost}–${won}`;
}
