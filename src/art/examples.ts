import { mix, type Colour, type Tint } from '../rules/colour.js';
import { parseLayout, type Layout } from '../rules/layout.js';
import { mirror, parsePattern, turn, type Pattern } from '../rules/pattern.js';

// The pictures of the rules. Their captions are in the rules text, under the same names.

/** The rows of the mixing chart: two tints, and what they show together. */
export const MIXES: readonly (readonly [Tint, Tint, Colour])[] = (
  [
    ['M', 'C'],
    ['C', 'Y'],
    ['M', 'Y'],
  ] as const
).map(([a, b]) => [a, b, mix(a, b)]);

export const STACKING_EXAMPLES = [
  { name: 'chain', right: true, layout: parseLayout('M:a1-a2 Y:b1-b2 C:a1-b1') },
  { name: 'doubled', right: true, layout: parseLayout('C:a1-b1 C:b1-b2') },
  { name: 'overstacked', right: false, layout: parseLayout('M:a1-b1 C:b1-c1 Y:b1-b2') },
] as const satisfies readonly { name: string; right: boolean; layout: Layout }[];

export const EXAMPLE_CARD = parsePattern('.GY./MVGY/..VM');

/** What a player might build for `EXAMPLE_CARD`. */
export const MATCHING_EXAMPLES = [
  { name: 'turned', right: true, pattern: turn(EXAMPLE_CARD) },
  { name: 'mirrored', right: false, pattern: mirror(EXAMPLE_CARD) },
] as const satisfies readonly { name: string; right: boolean; pattern: Pattern }[];
