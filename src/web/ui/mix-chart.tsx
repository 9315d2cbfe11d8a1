import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { mix } from '../../rules/colour.js';
import type { Halves } from '../../rules/kumi.js';
import { COLOUR_LABELS } from '../../text/labels.js';
import { say } from '../platform/i18n.js';
import { Mix } from './pictures/mix.js';

const PAIRS: readonly Halves[] = [
  ['M', 'C'],
  ['C', 'Y'],
  ['M', 'Y'],
  ['C', 'C'],
];

/** Two Kumi crossing, for each way that colours can meet. */
export function MixChart(): JSX.Element {
  return (
    <ul class="mix-chart">
      {PAIRS.map(([a, b]) => (
        <li key={a + b}>
          <svg class="picture on-cloth" viewBox="-15 -15 330 130" aria-hidden="true">
            <Mix of={[a, b]} />
          </svg>
          {a === b
            ? t`a colour on itself stays that colour`
            : t`${{ a: say(COLOUR_LABELS[a]) }} + ${{ b: say(COLOUR_LABELS[b]) }} = ${{ mixed: say(COLOUR_LABELS[mix(a, b)]) }}`}
        </li>
      ))}
    </ul>
  );
}
