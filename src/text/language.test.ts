import { expect, test } from 'vitest';
import { bestLanguage, directionOf } from './language.js';

test('the language is the first preference that we speak, or else English', () => {
  expect([['de', 'fr-CA', 'en'], ['ja_JP.UTF-8'], ['de'], []].map(bestLanguage)).toEqual([
    'fr',
    'ja',
    'en',
    'en',
  ]);
});

test('a language runs in the direction of its script', () => {
  expect(['en', 'ja', 'ar', 'he-IL', 'arn'].map(directionOf).join()).toBe('ltr,ltr,rtl,rtl,ltr');
});
