// Prints the list of each day's third card: npx vite-node scripts/daily-third-list.ts
// src/cards/daily/third.txt came from this. Never replace it: a date's card must not change.
import { readFileSync } from 'node:fs';
import { builtInDeck } from '../src/cards/built-in.js';
import type { Card } from '../src/cards/card.js';
import { THIRD_WEEK } from '../src/cards/daily.js';
import { isExpert } from '../src/cards/expert.js';
import { randomPattern } from '../src/cards/generate.js';
import { grade } from '../src/cards/grade.js';
import { likenessOf } from '../src/cards/likeness.js';
import { wordsIn, writeListed } from '../src/cards/listed.js';
import { asMystery } from '../src/cards/mystery.js';
import { seededRandom } from '../src/cards/random.js';
import { coveredCellsOf } from '../src/rules/face.js';
import { SET_NAMES } from '../src/rules/kumi.js';
import { parsePattern } from '../src/rules/pattern.js';
import { upright } from './deck-upright.js';

const WEEKS = 105;
const random = seededRandom('daily third');
const themes = (await Promise.all(SET_NAMES.map(builtInDeck))).flat().map((card) => card.pattern);
const listed = ['daily/classic', 'daily/two-tone', 'experts']
  .flatMap((name) => wordsIn(readFileSync(`src/cards/${name}.txt`, 'utf8')))
  .map(parsePattern);
const used = new Set([...themes, ...listed].map(likenessOf));

/** Never a plain rectangle. A Mystery has a symmetric outline and covers three cells or four. */
function tryCard({ kind, set, level }: (typeof THIRD_WEEK)[number]): Card | undefined {
  const found = randomPattern(set, level, random);
  if (!found?.includes('.') || used.has(likenessOf(found))) return undefined;
  const pattern = upright(found);
  const card = { name: null, pattern: pattern ?? found, level };
  if (kind === 'expert') return isExpert(found, set) ? card : undefined;
  if (!pattern || grade(pattern, set)?.level !== level) return undefined;
  const mystery = asMystery(card, set, random);
  return mystery?.face && coveredCellsOf(mystery.face).length >= 3 ? mystery : undefined;
}

console.log(
  '# Third daily cards, format 1: a week a line, from Monday 2026-12-21. Never change a card.',
);
console.log('# Covered cells are in lower case.');
for (let week = 0; week < WEEKS; week++) {
  const cards = THIRD_WEEK.map((day) => {
    let card;
    while (!card) card = tryCard(day);
    used.add(likenessOf(card.pattern));
    return writeListed(card);
  });
  console.log(cards.join(' '));
}
