import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Icon } from '../../ui/icon.js';
import { STAR } from '../solo/parts.js';
import './star-count.css';

/** The stars of some cards together, out of all that they could have. */
export function StarCount({ stars }: { stars: readonly number[] }): JSX.Element {
  const [won, of] = [stars.reduce((a, b) => a + b, 0), 3 * stars.length];
  return (
    <span class="star-count" role="img" aria-label={t`${{ stars: won }} of ${of} stars`}>
      <Icon icon={STAR} />
      <span dir="ltr">{`${won} / ${of}`}</span>
    </span>
  );
}
