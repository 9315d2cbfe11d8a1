import { t } from '@lingui/core/macro';
import { LAST_HOUR } from '../../../cards/day.js';

/** For a daily card of an earlier day. `isOpen` is whether it can still keep the streak. */
export function lateNote(isOpen: boolean): string {
  return isOpen
    ? t`Counts for yesterday until ${{ hour: LAST_HOUR }}\u00a0a.m.`
    : t`Past day: stars, but no streak`;
}
