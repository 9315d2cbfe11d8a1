import { msg, plural } from '@lingui/core/macro';
import { expect, test } from 'vitest';
import { sayIn } from './translator.js';

const [english, french, japanese, arabic] = await Promise.all(['en', 'fr', 'ja', 'ar'].map(sayIn));

test('plurals follow the language', () => {
  const count = (cards) => msg`${plural(cards, { one: '# card', other: '# cards' })}`;
  expect([0, 1, 2].map(count).map(english)).toEqual(['0 cards', '1 card', '2 cards']);
  expect([0, 1, 2].map(count).map(french)).toEqual(['0 carte', '1 carte', '2 cartes']);
  expect(japanese(count(2))).toMatch(/^2(まい|枚)$/);
});

test.each(['\\x1b[2J', '\\u0041\\\\x41\\', '{name} # <b> $& %s', "l'{a}"])(
  'the name %s stays as it was typed',
  (name) => {
    expect(english(msg`${name} has joined.`)).toBe(`${name} has joined.`);
    expect(french(msg`${name} has joined.`)).toContain(name);
  },
);

test('a name that runs the other way is fenced off from its sentence', () => {
  const joined = (name) => msg`${name} has joined.`;
  expect(english(joined('ليلى 2'))).toBe('\u2068ليلى 2\u2069 has joined.');
  expect(arabic(joined('Ada 2'))).toContain('\u2068Ada 2\u2069');
  expect(arabic(joined('ليلى 2'))).not.toContain('\u2068');
});
