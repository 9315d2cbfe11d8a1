import { expect, test } from 'vitest';
import { directionOf, fenced, leftToRight } from './direction.js';
import { LANGUAGES } from './language.js';

test('only Arabic runs right to left', () => {
  expect(LANGUAGES.filter((language) => directionOf(language) === 'rtl')).toEqual(['ar']);
});

test.each([
  ['Ada', 'ar', true],
  ['B3', 'ar', true],
  ['花子', 'ar', true],
  ['ليلى', 'ar', false],
  ['12.3', 'ar', false],
  ['دور \u2068Ada\u2069', 'ar', false],
  ['ليلى', 'en', true],
  ['נועה', 'ja', true],
  ['٣', 'en', true],
  ['Zoé', 'en', false],
])('%s in a sentence in %s is fenced off: %s', (text, language, isFenced) => {
  expect(fenced(text, language)).toBe(isFenced ? `\u2068${text}\u2069` : text);
});

test('a row of emoji is held in order only where the line would turn it round', () => {
  expect(leftToRight('🟩🟥', 'ar')).toBe('\u2066🟩🟥\u2069');
  expect(leftToRight('🟩🟥', 'en')).toBe('🟩🟥');
});
