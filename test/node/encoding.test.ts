import { expect, test } from 'vitest';
import { kumi } from '../support/kumi.js';

const KANJI = Buffer.from('name: \x8b\x9b\n.GY.\nMVGY\n..VM\n', 'latin1');
const show = (file, ...flags) => kumi(['deck', 'show', '-', '--json', ...flags], file);

test.each(['deck show -', 'print - --out -'])('kumi %s guesses no encoding', (command) => {
  expect(kumi(command.split(' '), KANJI)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/--encoding shift_jis +魚\n[^]*Give the --encoding above/),
  });
});

test('Unicode passes in silence', () => {
  expect(show('name: 魚\n.GY./MVGY/..VM')).toMatchObject({ status: 0, stderr: '' });
});

test.each(['Shift_JIS', 'CP932'])('--encoding %s reads a file of kanji', (name) => {
  const { stdout, stderr } = show(KANJI, '--encoding', name);
  expect([JSON.parse(stdout).cards[0].name, stderr]).toEqual(['魚', '']);
});

test('an unknown encoding, or one that does not fit, is refused', () => {
  expect(show(KANJI, '--encoding', 'elvish')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('shift_jis'),
  });
  expect(kumi(['print', '-', '--out', '-', '--encoding', 'utf-8'], KANJI)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('cannot be read'),
  });
});
