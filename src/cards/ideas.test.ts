import { describe, expect, test } from 'vitest';
import { normal } from '../match/bot.js';
import { parsePattern } from '../rules/pattern.js';
import { builtInDeck } from './built-in.js';
import { costliestIdea } from './costly-idea.js';
import { ideasOf } from './ideas.js';
import { seededRandom, shuffle } from './random.js';

test.each([
  ['MMMM/YYYY/CCCC', 'classic', []],
  ['.M../.MM./YYOY/CCCC', 'classic', ['mixing']],
  ['.GY./MVGY/..VM', 'classic', ['mixing', 'chains']],
  ['MM.MM/.YYY./CC.CC', 'classic', ['hidden']],
  ['OVG/GVO', 'classic', ['mixing', 'rings', 'mirrors']],
  ['.YC./CGGY/.MM./.MM.', 'classic', ['mixing', 'mirrors']],
  ['.CC./YYYY/CMMC/.MM.', 'two-tone', ['two-tone']],
  ['MYYM/MYYM/CCCC', 'two-tone', []],
  ['..M../YGVC./..MOC', 'two-tone', ['mixing', 'hidden', 'two-tone', 'expert']],
  ['V', 'classic', []],
])('%s on the %s set needs %j', (text, set, ideas) => {
  expect(ideasOf({ pattern: parsePattern(text) }, set)).toEqual(ideas);
});

describe('the idea that costs most time', async () => {
  const deck = await builtInDeck('classic');
  /** What is named for each of 40 players, whom one idea slows by a factor. */
  const named = (idea, factor, count) =>
    Array.from({ length: 40 }, (_, player) => {
      const random = seededRandom(`${idea} ${player}`);
      const solves = shuffle(deck, random)
        .slice(0, count)
        .map((card) => {
          const slowed = ideasOf(card, 'classic').includes(idea) ? factor : 1;
          return { set: 'classic', card, time: 20_000 * slowed * Math.exp(0.3 * normal(random)) };
        });
      return costliestIdea(solves)?.idea ?? null;
    });

  test.each(['mixing', 'chains', 'hidden'])('is found when %s doubles the time', (idea) => {
    expect(named(idea, 2, 40).filter((found) => found === idea).length).toBeGreaterThanOrEqual(36);
  });

  test('is seldom named by chance', () => {
    expect(named('chains', 1, 40).filter(Boolean).length).toBeLessThanOrEqual(2);
  });

  test('is never named from a few solves', () => {
    expect(named('chains', 5, 11).filter(Boolean)).toEqual([]);
  });
});
