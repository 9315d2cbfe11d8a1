import { expect, test } from 'vitest';
import { decodeText, ENCODING_NAMES, guessEncoding } from './encoding.js';

const deck = (name) => `name: ${name}\n.GY.\nMVGY\n..VM\n`;
const bytes = (name) => Buffer.from(deck(name), 'latin1');

test.each([
  ['Théière', 'Th\xe9i\xe8re', 'windows-1252'],
  ['L’été', 'L\x92\xe9t\xe9', 'windows-1252'],
  ['Cœur', 'C\x9cur', 'windows-1252'],
  ['Größe', 'Gr\xf6\xdfe', 'windows-1252'],
  ['さかな', '\x82\xb3\x82\xa9\x82\xc8', 'shift_jis'],
  ['川', '\x90\xec', 'shift_jis'],
])('%s is read rightly, and called a guess', (name, written, encoding) => {
  expect(guessEncoding(bytes(written))).toEqual({ encoding, isSure: false });
  expect(decodeText(bytes(written))).toBe(deck(name));
});

test.each([
  ['魚', '\x8b\x9b', 'shift_jis'],
  ['三年一組', '\x8e\x4f\x94\x4e\x88\xea\x91\x67', 'shift_jis'],
  ['Рыба', '\xd0\xfb\xe1\xe0', 'windows-1251'],
])('%s is never sure, and is read once its encoding is named', (name, written, encoding) => {
  expect(guessEncoding(bytes(written)).isSure).toBe(false);
  expect(ENCODING_NAMES).toHaveProperty([encoding]);
  expect(decodeText(bytes(written), encoding)).toBe(deck(name));
});

test.each(['utf8', 'utf16le'])('%s is sure, with or without a byte-order mark', (encoding) => {
  for (const mark of ['', '\ufeff']) {
    const file = Buffer.from(mark + deck('魚'), encoding);
    expect([guessEncoding(file).isSure, decodeText(file)]).toEqual([true, deck('魚')]);
  }
});
