import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../test/support/fuzz.js';
import { builtInDeck } from '../../../cards/built-in.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { parsePattern } from '../../../rules/pattern.js';
import { formatDeckLink, LINK_LIMITS, parseDeckLink } from './link.js';

const fish = { name: 'Fish', pattern: parsePattern('.GY./MVGY/..VM') };
const sea = {
  title: 'Mer 海',
  set: 'classic',
  cards: [fish, { name: null, pattern: parsePattern('M/./.C') }],
};

const label = fc.string({ unit: 'binary', maxLength: 30 }).map((text) => text.trim() || null);
const pattern = fc
  .array(fc.string({ unit: fc.constantFrom(...'MCYVGO...'), maxLength: 6 }), { maxLength: 6 })
  .filter((rows) => /\w/.test(rows.join('')))
  .map((rows) => parsePattern(rows.join('/')));
const deck = fc.record({
  title: label,
  set: fc.constantFrom(...SET_NAMES),
  cards: fc.array(fc.record({ name: label, pattern }), { minLength: 1, maxLength: 5 }),
});

test('a link of format 1 opens for ever', () => {
  const link = '1.classic.TWVyIOa1tw.xGY-MVGY-xxVM.RmlzaA.M--xC..hef47h';
  expect(formatDeckLink(sea)).toBe(link);
  expect(parseDeckLink(link)).toEqual(sea);
});

test('any deck comes back from its link, which needs no escaping and ends in no punctuation', () => {
  fc.assert(
    fc.property(deck, (sent) => {
      const link = formatDeckLink(sent);
      expect(link).toMatch(/^[\w.-]+[a-z\d]$/);
      expect(parseDeckLink(link)).toEqual(sent);
    }),
    { numRuns: 300 },
  );
});

test('a link cut anywhere is damaged', () => {
  const link = formatDeckLink(sea);
  for (let length = 0; length < link.length; length++) {
    expect(parseDeckLink(link.slice(0, length))).toEqual({ fault: 'damaged' });
  }
});

test('fuzz: an altered link never gives a deck, and never throws', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.string({ unit: fc.constantFrom(...'MCYmx.-_/%=1 '), maxLength: 4 }),
  );
  fc.assert(
    fc.property(deck, fc.nat(), fc.nat(4), junk, (sent, place, cut, added) => {
      const link = formatDeckLink(sent);
      const at = place % (link.length + 1);
      const altered = link.slice(0, at) + added + link.slice(at + cut);
      fc.pre(altered !== link);
      expect(parseDeckLink(altered)).toHaveProperty('fault');
    }),
    { numRuns: runs(2000) },
  );
});

test('a sound link with a name that no deck file could hold is refused, not shortened', () => {
  const link = (name) => formatDeckLink({ ...sea, cards: [{ ...fish, name }] });
  expect(parseDeckLink(link('🐟'.repeat(200)))).toHaveProperty('cards');
  expect(parseDeckLink(link('🐟'.repeat(201)))).toEqual({ fault: 'damaged' });
  expect(parseDeckLink(link(' '))).toEqual({ fault: 'damaged' });
});

test('the limits hold both ways, and a later format is named', async () => {
  const many = (count, card = fish) => formatDeckLink({ ...sea, cards: Array(count).fill(card) });
  const full = many(LINK_LIMITS.cards);
  expect(parseDeckLink(full).cards).toHaveLength(LINK_LIMITS.cards);
  expect(many(LINK_LIMITS.cards + 1)).toBeUndefined();
  expect(many(100, { ...fish, name: '海'.repeat(200) })).toBeUndefined();
  expect(parseDeckLink(`${full}.M.x`)).toEqual({ fault: 'too-large' });
  expect(parseDeckLink('M'.repeat(LINK_LIMITS.length + 1))).toEqual({ fault: 'too-large' });
  expect(parseDeckLink('2.anything')).toEqual({ fault: 'newer' });
  expect(formatDeckLink({ ...sea, cards: await builtInDeck('classic') }).length).toBeLessThan(2000);
});
