import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { FILLS } from '../../src/art/palette.js';
import { isExpert } from '../../src/cards/expert.js';
import { readListed } from '../../src/cards/listed.js';
import { kumi } from '../support/kumi.js';
import { isPainted, pagesOf, printed } from '../support/pdf.js';
import { KUMI } from '../support/server.js';

const FISH = 'name: Fish\n.GY.\nMVGY\n..VM\n';

async function textsOf(args, input) {
  const argv = [KUMI, 'print', '--out', '-', ...args.split(' ')];
  const pages = await pagesOf(spawnSync(process.execPath, argv, { input }).stdout);
  return pages.map(({ text }) => text);
}

test('deck generate --level expert gives hard two-tone cards, in the released shape', () => {
  const { status, stdout } = kumi('deck generate --count 500 --level expert --json'.split(' '));
  const { set, cards } = JSON.parse(stdout);
  expect([status, set, cards.length]).toEqual([0, 'two-tone', 500]);
  expect(cards[0]).toEqual({ name: null, pattern: expect.any(String), level: 'hard' });
  expect(isExpert(cards[0].pattern, set)).toBe(true);
});

test.each([
  ['deck generate --count 1 --level expert --set classic', 2, 'two-tone'],
  ['deck generate --count 501 --level expert', 2, 'the most is 500'],
  ['print --out - --kind expert --set classic', 2, 'two-tone'],
  ['print --out - --kind expert --level easy', 2, 'leave out --level'],
  ['print - --out - --fresh 3', 2, 'not both'],
  ['print --out - --level easy', 2, 'give --fresh'],
  ['print - --out - --kind expert', 1, 'card 1 makes no expert card'],
])('kumi %s exits with %i', (args, status, cause) => {
  expect(kumi(args.split(' '), FISH)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('print makes fresh Expert cards, and names a Mystery card only in the answers', async () => {
  const [experts] = await textsOf('--kind expert --fresh 4 --parts cards');
  expect(experts.match(/Expert \(variant\)/g)).toHaveLength(4);
  const pages = await textsOf('- --kind mystery --parts cards,worksheet,answers', FISH);
  expect(pages.map((text) => text.includes('Fish'))).toEqual([false, false, true]);
  expect(pages.map((text) => text.includes('Mystery (variant)'))).toEqual([true, true, false]);
});

test('V2: a covered colour is printed in the answers, and not on the card', async () => {
  const cards = [readListed('.GY./mVGY/..Vm', 'medium')];
  const { pages } = await printed({ cards, parts: ['cards', 'answers'] });
  const pictures = [await pages[0].render(), await pages[1].render()];
  expect(pictures.map((page) => Boolean(page.boundsOf(isPainted(FILLS.M))))).toEqual([false, true]);
});
