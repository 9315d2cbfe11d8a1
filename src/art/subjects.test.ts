import { expect, test } from 'vitest';
import { builtInDeck } from '../cards/built-in.js';
import { SET_NAMES } from '../rules/kumi.js';
import { SUBJECTS } from './subjects.js';

test('the built-in cards, and no others, have a subject', async () => {
  const cards = (await Promise.all(SET_NAMES.map(builtInDeck))).flat();
  expect(Object.keys(SUBJECTS).sort()).toEqual(cards.map(({ name }) => name).sort());
});

test('every emoji is one character, in colour, and none is from the newest block but two', () => {
  const emoji = Object.values(SUBJECTS).flatMap(([it]) => (typeof it === 'string' ? [it] : []));
  for (const it of emoji) expect(it).toMatch(/^(\p{Emoji_Presentation}|\p{Emoji}\ufe0f)$/u);
  // The chair and the kite came with Emoji 12, and most of their neighbours later.
  expect(emoji.filter((it) => it.codePointAt(0) >= 0x1fa70)).toEqual(['🪑', '🪁']);
});
