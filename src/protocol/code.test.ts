import { expect, test } from 'vitest';
import { formatCode, parseCode } from './code.js';

test.each([
  'BCDFGHJK',
  ' bcdf ghjk\n',
  'bcdf-GHJK',
  'ｂｃｄｆ\u3000ＧＨＪＫ',
  formatCode('BCDFGHJK'),
])('a code may be typed as %j', (text) => expect(parseCode(text)).toBe('BCDFGHJK'));

test.each(['', 'BCDFGHJ', 'BCDFGHJKM', 'BCDFGHJO', 'BCDFGHJ1'])('%j is no code', (text) =>
  expect(parseCode(text)).toBeNull(),
);
