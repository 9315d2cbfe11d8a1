import { expect, test } from 'vitest';
import { readingsOf } from './deck-readings.js';

const deck = (...names) => names.map((name) => `name: ${name}\n.GY.\nMVGY\n..VM\n`).join('\n');
const bytes = (...names) => Buffer.from(deck(...names), 'latin1');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const read = (file, languages = ['en']) => readingsOf(file, languages);

test.each([
  ['ASCII', 'Fish', bytes('Fish')],
  ['UTF-8', '魚', Buffer.from(deck('魚'))],
  ['UTF-8 with a mark', '魚', Buffer.from(`\ufeff${deck('魚')}`)],
  ['UTF-16LE with a mark', '魚', utf16(`\ufeff${deck('魚')}`)],
  ['UTF-16BE with a mark', '魚', utf16(`\ufeff${deck('魚')}`).swap16()],
])('%s never asks', (_, name, file) => expect(read(file)).toEqual({ text: deck(name) }));

test.each([
  ['L’été, cœur', 'windows-1252', bytes('L\x92\xe9t\xe9, c\x9cur')],
  ['bébé', 'macintosh', bytes('b\x8eb\x8e')],
  ['金魚', 'shift_jis', bytes('\x8b\xe0\x8b\x9b')],
  ['金魚', 'euc-jp', bytes('\xb6\xe2\xb5\xfb')],
  ['Łódź', 'windows-1250', bytes('\xa3\xf3d\x9f')],
  ['Рыба', 'windows-1251', bytes('\xd0\xfb\xe1\xe0')],
  ['Fish', 'utf-16le', utf16(deck('Fish'))],
  ['魚', 'utf-16be', utf16(deck('魚')).swap16()],
])('%s in %s is one of the readings', (sample, label, file) => {
  expect(read(file).readings).toContainEqual({
    label,
    name: expect.any(String),
    text: deck(sample),
    sample: expect.stringContaining(sample),
  });
});

test('the reader’s languages come first', () => {
  const first = (...languages) => read(bytes('\x8b\xe0\x8b\x9b'), languages).readings[0].label;
  expect([first('fr'), first('ja', 'en-GB'), first('ru-RU'), first('eo')]).toEqual([
    'windows-1252',
    'shift_jis',
    'windows-1251',
    'windows-1252',
  ]);
});

test('no two readings look alike, though their first names may', () => {
  const { readings } = read(bytes('\xe9', 'Fish', '\xe9', '\xe9', '\xe9', '\xe8'));
  const samples = readings.map(({ sample }) => sample);
  expect(samples).toEqual(expect.arrayContaining(['é · é · é · è', 'é · é · é · č']));
  expect(new Set(samples).size).toBe(samples.length);
  expect(read(bytes('\xe9')).readings.filter(({ sample }) => sample === 'é')).toHaveLength(1);
});

test('where the names are ASCII, the line that is not is shown', () => {
  const file = Buffer.from(`# \xe9t\xe9\n${deck('Fish')}`, 'latin1');
  expect(read(file).readings[0].sample).toBe('# été');
});

test.each([
  ['not-text', 'PK\x03\x04\0\0\0\0\xe9 a spreadsheet'],
  ['not-text', deck('Fish\0')],
  ['not-text', deck('Fishy\0')],
  ['not-text', '%PDF-1.7\n%\xe2\xe3'],
  ['damaged-text', `\xef\xbb\xbf${deck('\xe9')}`],
  ['damaged-text', '\xff\xfen\0a'],
])('a file that no encoding reads is %s (%#)', (code, file) => {
  expect(read(Buffer.from(file, 'latin1'))).toEqual({ problem: { code } });
});
