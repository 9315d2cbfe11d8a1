import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { isConnected, sideOf } from '../../test/support/shapes.js';
import { COLOURS, mix, tintsOf } from '../rules/colour.js';
import { SET_NAMES } from '../rules/kumi.js';
import { mirror, outlineOf } from '../rules/pattern.js';
import { CARD_NAMES, translateName } from '../text/card-names.js';
import { LANGUAGES } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { builtInDeck } from './built-in.js';
import { LEVELS } from './card.js';
import { dealFrom } from './deal.js';
import { parseDeckFile } from './deck-file.js';
import { grade } from './grade.js';
import { ideasOf } from './ideas.js';
import { likenessOf } from './likeness.js';
import { seededRandom } from './random.js';

const decks = Object.fromEntries(
  await Promise.all(SET_NAMES.map(async (set) => [set, await builtInDeck(set)])),
);

describe.each(SET_NAMES)('the %s deck', (set) => {
  const cards = decks[set];
  const patterns = cards.map((card) => card.pattern);

  test('R1: has 50 Theme cards, and at least 12 at each level', () => {
    expect(cards).toHaveLength(50);
    for (const level of LEVELS) {
      expect(cards.filter((card) => card.level === level).length).toBeGreaterThanOrEqual(12);
    }
  });

  test('is a faultless deck file, whose cards stand under the level that they are graded', () => {
    const file = readFileSync(new URL(`decks/${set}.txt`, import.meta.url), 'utf8');
    expect(parseDeckFile(file)).toEqual({ title: null, set, cards, faults: [] });
  });

  test('is edge-connected and within 5 × 5, easy cards within 4 × 4', () => {
    for (const { name, pattern, level } of cards) {
      expect(isConnected(pattern), name).toBe(true);
      expect(sideOf(pattern), name).toBeLessThanOrEqual(level === 'easy' ? 4 : 5);
    }
  });

  test('hides nothing in an easy card, yet most of them have a mix or two', () => {
    const easy = cards.filter((c) => c.level === 'easy').map((c) => grade(c.pattern, set));
    for (const one of easy) expect(one).toMatchObject({ hidden: 0, covered: 0 });
    expect(Math.max(...easy.map((one) => one.mixed))).toBe(2);
    expect(easy.filter((one) => one.mixed > 0).length).toBeGreaterThan(easy.length / 2);
  });

  test('shows each colour on at least 15 cards', () => {
    for (const colour of COLOURS) {
      expect(patterns.filter((p) => p.includes(colour)).length, colour).toBeGreaterThanOrEqual(15);
    }
  });

  test('has cards that need chains, rings and hidden stacks', () => {
    const needing = (idea) => cards.filter((card) => ideasOf(card, set).includes(idea));
    expect(needing('chains').length).toBeGreaterThanOrEqual(10);
    expect(needing('rings').length).toBeGreaterThanOrEqual(1);
    expect(patterns.filter((p) => grade(p, set).hidden > 0).length).toBeGreaterThanOrEqual(5);
  });

  test('has a symmetric outline on at least half of its cards', () => {
    const isSymmetric = (p) => outlineOf(mirror(p)) === outlineOf(p);
    expect(patterns.filter(isSymmetric).length).toBeGreaterThanOrEqual(25);
  });

  test('has no outline more than twice, however it is turned or mirrored', () => {
    const outlines = patterns.map((p) => likenessOf(p.replace(/[A-Z]/g, 'M')));
    const common = cards.filter((_, i) => outlines.filter((o) => o === outlines[i]).length > 2);
    expect(common).toEqual([]);
  });

  test('has no two cards that differ only by turning, mirroring or swapping tints', () => {
    const swap = (pattern, order) =>
      pattern.replace(/[A-Z]/g, (c) => mix(...tintsOf(c).map((t) => order['MCY'.indexOf(t)])));
    const orders = ['MCY', 'MYC', 'CMY', 'CYM', 'YMC', 'YCM'];
    const keys = patterns.map((p) => orders.map((order) => likenessOf(swap(p, order))).sort()[0]);
    expect(cards.filter((_, i) => keys.indexOf(keys[i]) !== keys.lastIndexOf(keys[i]))).toEqual([]);
  });

  test('R8: is dealt shuffled, whole or by level', async () => {
    const deal = (level, seed) => dealFrom({ set, level }, seededRandom(seed));
    expect(new Set(await deal('mixed', 'a'))).toEqual(new Set(cards));
    expect(await deal('mixed', 'a')).not.toEqual(await deal('mixed', 'b'));
    expect(new Set(await deal('hard', 'a'))).toEqual(
      new Set(cards.filter((c) => c.level === 'hard')),
    );
  });
});

test.each(LANGUAGES)('every built-in card has a short name of its own in %s', async (language) => {
  const say = await sayIn(language);
  const cards = Object.values(decks).flat();
  expect(Object.keys(CARD_NAMES).sort()).toEqual(cards.map((card) => card.name).sort());
  const names = cards.map((card) => translateName(say, card.name));
  expect(new Set(names).size).toBe(cards.length);
  for (const name of names) expect(name).toMatch(/^.{1,16}$/);
  expect(translateName(say, 'Fish')).toBe(say(CARD_NAMES.Fish));
  expect(translateName(say, 'constructor')).toBe('constructor');
});
