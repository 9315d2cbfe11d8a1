import { expect, test } from 'vitest';
import { bestLanguage, intlTag } from './language.js';

test.each([
  ['it fr-CA en', 'fr'],
  ['it nl sv', 'en'],
  ['', 'en'],
  ['* zh-!! DE-at', 'de'],
  ['pt-PT en', 'pt-BR'],
  ['es-419', 'es'],
  ['ru uk', 'uk'],
  ['arn ko', 'ko'],
  ['zh en', 'zh-Hans'],
  ['zh-SG en', 'zh-Hans'],
  ['zh-Hans-HK en', 'zh-Hans'],
  ['zh-TW ja', 'ja'],
  ['zh-tw zh en-US en', 'en'],
  ['zh-HK zh-Hant fr', 'fr'],
  ['zh-TW zh-CN en', 'zh-Hans'],
  ['zh-TW zh it', 'zh-Hans'],
])('a browser that asks for "%s" gets %s', (tags, expected) => {
  expect(bestLanguage(tags.split(' ').filter(Boolean))).toBe(expected);
});

test.each(['ar-EG', 'ar-SA', 'ar-SA-u-ca-islamic', 'en-GB@posix'])(
  'dates in %s match the cards’ own',
  (tag) => {
    const parts = { day: 'numeric', year: 'numeric', month: 'numeric' };
    const date = new Date(2027, 2, 15).toLocaleDateString(intlTag(tag), parts);
    expect(date.match(/\d+/g).map(Number)).toEqual([15, 3, 2027]);
  },
);
