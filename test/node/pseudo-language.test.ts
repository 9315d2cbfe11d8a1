import { setupI18n } from '@lingui/core';
import { expect, test } from 'vitest';
import { readCatalogue } from '../support/catalogue.js';
import { lengthened, PSEUDO_LANGUAGE, pseudoMessages } from '../support/pseudo-language.js';

function said(message, values = {}) {
  const messages = { [PSEUDO_LANGUAGE]: { message } };
  return setupI18n({ locale: PSEUDO_LANGUAGE, messages })._('message', values);
}

const CARDS = '{n, plural, one {# карта} few {# картки} many {# карт} other {# карт}}';

test.each([
  ['pads what no language makes longer', 'Go on and on and on', [], 'Go on and on and on mot'],
  ['counts forms by the longest', '{n}', [CARDS, '{n} Spielkarten'], '5 Spielkarten'],
  ['shows the longest form, whichever French would choose', '{n}', [CARDS], '5 картки'],
  ['measures letters by their width', 'a', ['lilili', 'mumm'], 'mumm'],
  ['is as wide as square letters', 'Go', ['はじめましょう'], 'Go mot mot m'],
  [
    'takes the longest word of any',
    'a',
    ['on va au parc ce soir', 'Abendgang'],
    'o v a Abendgang c so',
  ],
  ['keeps a Korean word whole', 'a', ['Los', '시작'], '시\u2060작'],
])('the pseudo-language %s', (_, english, translations, expected) => {
  expect(said(lengthened(english, translations), { n: 5 })).toBe(expected);
});

test('the pseudo-language has no Arabic, and leaves alone what is never shown', () => {
  const messages = { ...pseudoMessages('core'), ...pseudoMessages('screens') };
  expect(JSON.stringify(messages)).not.toMatch(/\p{sc=Arabic}/u);
  const [gender] = ['core', 'screens']
    .flatMap((name) => Object.entries(readCatalogue('en', name)))
    .find(([, { message }]) => message.startsWith('{animal, select'));
  expect(said(messages[gender], { animal: 'frog' })).toBe('masculine');
});
