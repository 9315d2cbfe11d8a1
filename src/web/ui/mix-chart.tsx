import type { JSX } from 'preact';
import { mix } from '../../rules/colour.js';
import type { Halves } from '../../rules/kumi.js';
import { parseLayout } from '../../rules/layout.js';
import { tableWords } from './words.js';
import { Glass } from './pictures/layout.js';

const PAIRS: readonly Halves[] = [
  ['M', 'C'],
  ['C', 'Y'],
  ['M', 'Y'],
  ['C', 'C'],
];

/** Two Kumi crossing, for each way that colours can meet. */
export function MixChart(): JSX.Element {
  const t = tableWords.value;
  return (
    <ul class="mix-chart">
      {PAIRS.map(([a, b]) => (
        <li key={a + b}>
          <svg class="picture on-cloth" viewBox="-15 -15 330 130" aria-hidden="true">
            <Glass layout={parseLayout(`${a}:a1-b1 ${b}:b1-c1`)} />
          </svg>
          {a === b ? t.sameMix : t.mix(t.colours[a], t.colours[b], t.colours[mix(a, b)])}
        </li>
      ))}
    </ul>
  );
}
