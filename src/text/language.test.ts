import ts from 'typescript';
import { expect, test } from 'vitest';
import { bestLanguage, counter } from './language.js';

test('the language is the first preference that we speak, or else English', () => {
  expect([['de', 'fr-CA', 'en'], ['ja_JP.UTF-8'], ['de'], []].map(bestLanguage)).toEqual([
    'fr',
    'ja',
    'en',
    'en',
  ]);
});

test('plurals follow the language', () => {
  expect([0, 1, 2].map((n) => counter('en')(n, 'card', 'cards'))).toEqual([
    '0 cards',
    '1 card',
    '2 cards',
  ]);
  expect(counter('fr')(0, 'carte', 'cartes')).toBe('0 carte');
});

const french = import.meta.glob('./*/fr.ts', { query: '?raw', import: 'default', eager: true });

test.each(Object.entries(french))(
  '%s lets no punctuation wrap onto a line alone',
  (name, source) => {
    const loose = [];
    const visit = (node) => {
      const isText = ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node);
      if (isText && / [!?:;»]|« /.test(node.text)) loose.push(node.text);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(name, source, ts.ScriptTarget.Latest));
    expect(loose).toEqual([]);
  },
);
