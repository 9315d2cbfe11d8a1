import { expect, test } from 'vitest';
import { codeIn } from './code.js';

test.each([
  'bcdf ghjk',
  'BCDF%20GHJK',
  'ＢＣＤＦ－ＧＨＪＫ',
  'BCDFGHJK/',
  'Come and play: https://example.org/kumi/#/room/BCDFGHJK.\n',
])('finds the code in %j', (text) => {
  expect(codeIn(text)).toBe('BCDFGHJK');
});

test.each(['', 'BCDFGHJ', 'BCDFGHJKM', '%E0%A4%A', '#/watch/BCDFGHJK'])(
  'finds none in %j',
  (text) => {
    expect(codeIn(text)).toBeNull();
  },
);
