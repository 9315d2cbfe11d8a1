import type { JSX } from 'preact';
import type { Halves } from '../../../rules/kumi.js';
import { parseLayout } from '../../../rules/layout.js';
import { Glass } from './glass.js';

/** SVG, three cells in a row: two Kumi, and between them the colour that they make. */
export function Mix({ of: [under, over] }: { of: Halves }): JSX.Element {
  return <Glass layout={parseLayout(`${under}:a1-b1 ${over}:b1-c1`)} />;
}
