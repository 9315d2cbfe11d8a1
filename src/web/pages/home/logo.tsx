import type { JSX } from 'preact';
import { parseLayout } from '../../../rules/layout.js';
import { Glass } from '../../ui/pictures/layout.js';

const CHAINS = parseLayout('C:a2-b2 M:b1-b2 Y:b1-c1 C:c2-d2 Y:d1-d2 M:d1-e1');

/** Six Kumi fall into place, and their colours mix: the whole game in a second. */
export function Logo(): JSX.Element {
  return (
    <svg class="picture on-cloth logo" viewBox="-22 -22 544 244" aria-hidden="true">
      <Glass layout={CHAINS} classOf={(id) => `falls-${id >> 1}`} />
    </svg>
  );
}
