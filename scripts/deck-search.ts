// Finds the buildable cards that look most like some sketches, and prints them as a deck file:
//   npx vite-node scripts/deck-search.ts classic sketches.txt > found.txt
// Sketches are a deck file whose cards need not be buildable. Each keeps its outline.
import { readFileSync } from 'node:fs';
import { formatDeckFile, parseDeckFile } from '../src/cards/deck-file.js';
import { solve } from '../src/cards/solve.js';
import { COLOURS, isMixed, TINTS, tintsOf, type Colour } from '../src/rules/colour.js';
import { packOf, parseSet } from '../src/rules/kumi.js';
import {
  mirror,
  patternFrom,
  spotsOf,
  turnsOf,
  type Pattern,
  type Spot,
} from '../src/rules/pattern.js';

const FINDS_PER_SKETCH = 2;
const set = parseSet(process.argv[2] ?? '');
const halves = packOf(set).flat();

/** A picture survives a colour that shares a tint with the sketched one better than another. */
function distance(a: Colour, b: Colour): number {
  if (a === b) return 0;
  return tintsOf(a).some((tint) => tintsOf(b).includes(tint)) ? 2 : 3;
}

/** Every colouring of the sketch at exactly this distance, for which the pack has enough tints. */
function* recolour(
  spots: readonly Spot[],
  budget: number,
  done: Colour[] = [],
): Generator<Pattern> {
  const used = done.flatMap(tintsOf);
  const count = (tints: readonly string[], tint: string): number =>
    tints.filter((other) => other === tint).length;
  if (TINTS.some((tint) => count(used, tint) > count(halves, tint))) return;
  if (budget < 0 || spots.length + done.filter(isMixed).length > halves.length) return;
  const next = spots[done.length];
  if (next) {
    for (const colour of COLOURS) {
      yield* recolour(spots, budget - distance(next.colour, colour), [...done, colour]);
    }
  } else if (budget === 0) {
    yield patternFrom(spots.map((spot, i) => ({ ...spot, colour: done[i] ?? spot.colour })));
  }
}

function symmetries(pattern: Pattern): number {
  return [...turnsOf(pattern), ...turnsOf(mirror(pattern))].filter((p) => p === pattern).length;
}

function nearest(sketch: Pattern): Pattern[] {
  const finds: Pattern[] = [];
  for (let budget = 0; budget <= 8 && finds.length < FINDS_PER_SKETCH; budget++) {
    const buildable = [...recolour(spotsOf(sketch), budget)].filter(
      (p) => solve(p, set).length > 0,
    );
    finds.push(...buildable.sort((a, b) => symmetries(b) - symmetries(a)));
    if (budget === 0 && finds.length > 0) break;
  }
  return finds.slice(0, FINDS_PER_SKETCH);
}

const sketches = parseDeckFile(readFileSync(process.argv[3] ?? 0, 'utf8')).cards;
const cards = sketches.flatMap(({ name, pattern }) =>
  nearest(pattern).map((find) => ({ name, pattern: find })),
);
process.stdout.write(formatDeckFile({ set, cards }));
