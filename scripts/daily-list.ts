// Prints a list of daily cards: npx vite-node scripts/daily-list.ts classic
// The lists in src/cards/daily/ came from this. Never replace them: a date's card must not change.
import { builtInDeck } from '../src/cards/built-in.js';
import { LEVELS } from '../src/cards/card.js';
import { WEEK } from '../src/cards/daily.js';
import { generateCards, MAX_GENERATED } from '../src/cards/generate.js';
import { grade } from '../src/cards/grade.js';
import { likenessOf } from '../src/cards/likeness.js';
import { seededRandom, shuffle } from '../src/cards/random.js';
import { parseSet } from '../src/rules/kumi.js';
import { upright } from './deck-upright.js';

const WEEKS = 105;
const set = parseSet(process.argv[2] ?? '');
const random = seededRandom(`daily ${set}`);
const builtIn = new Set((await builtInDeck(set)).map((card) => likenessOf(card.pattern)));

/** For each day of the week, a card for each week. Symmetric cards come first; plain rectangles never. */
const days = LEVELS.flatMap((level) => {
  const count = WEEK.filter((day) => day === level).length;
  const pool = generateCards(set, level, MAX_GENERATED, random)
    .filter(({ pattern }) => pattern.includes('.') && !builtIn.has(likenessOf(pattern)))
    .map(({ pattern }) => ({ pattern, turned: upright(pattern) }))
    .sort((a, b) => Number(!a.turned) - Number(!b.turned))
    .slice(0, count * WEEKS)
    .map(({ pattern, turned = pattern }) => ({ turned, score: grade(turned, set)?.score ?? 0 }))
    .sort((a, b) => a.score - b.score)
    .map((card) => card.turned);
  return Array.from({ length: count }, () => shuffle(pool.splice(0, WEEKS), random));
});

console.log('# Daily cards, format 1: a week a line, from Monday 2026-12-21. Never change a card.');
for (let week = 0; week < WEEKS; week++) console.log(days.map((day) => day[week]).join(' '));
