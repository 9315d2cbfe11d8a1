import { CLOTH_CELLS, DIRECTIONS, isOnCloth, plus } from '../rules/cell.js';
import { packOf, type Halves, type SetName } from '../rules/kumi.js';
import { formatLayout } from '../rules/layout.js';

const vocabulary: Partial<Record<SetName, Map<string, number>>> = {};

/**
 * Whether a text is a layout of this set, exactly as `formatLayout` writes it. Nearly every move is,
 * and looking its words up is far cheaper than parsing them. Any other text is for the parser.
 */
export function isTidy(text: string, set: SetName): boolean {
  if (text === '') return true;
  const words = (vocabulary[set] ??= wordsOf(set));
  let used = 0;
  for (const word of text.split(' ')) {
    const free = (words.get(word) ?? 0) & ~used;
    if (free === 0) return false;
    // The lowest bit: one of two twins.
    used |= free & -free;
  }
  return true;
}

/** Every way to write one Kumi, with a bit for each piece of the pack that it could be. */
function wordsOf(set: SetName): Map<string, number> {
  const words = new Map<string, number>();
  for (const [piece, [a, b]] of packOf(set).entries()) {
    for (const word of [...layingsOf([a, b]), ...layingsOf([b, a])]) {
      words.set(word, (words.get(word) ?? 0) | (1 << piece));
    }
  }
  return words;
}

/** A Kumi in every place on the cloth, in layout notation. */
export function layingsOf(tints: Halves): string[] {
  return CLOTH_CELLS.flatMap((cell) =>
    DIRECTIONS.map((step) => plus(cell, step))
      .filter(isOnCloth)
      .map((next) => formatLayout([{ tints, cells: [cell, next] }])),
  );
}
