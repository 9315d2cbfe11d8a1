import { msg, plural } from '@lingui/core/macro';
import { expect, test } from 'vitest';
import { sayIn } from './translator.js';

const [english, french, japanese] = await Promise.all(['en', 'fr', 'ja'].map(sayIn));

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
