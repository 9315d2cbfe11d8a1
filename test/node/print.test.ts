import { spawnSync } from 'node:child_process';
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { builtInDeck } from '../../src/cards/built-in.js';
import { expertCards } from '../../src/cards/expert.js';
import { translateName } from '../../src/text/card-names.js';
import { sayIn } from '../../src/text/translator.js';
import { pagesOf } from '../support/pdf.js';
import { KUMI } from '../support/server.js';

const FISH = 'name: Fish\n.GY.\nMVGY\n..VM\n';

let folder;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'kumi-print-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function print(args, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [KUMI, 'print', ...args.split(' ')],
    { cwd: folder, input },
  );
  return { status, bytes: stdout, stdout: String(stdout), stderr: String(stderr) };
}
const read = (name) => readFileSync(join(folder, name));
const write = (name, text) => writeFileSync(join(folder, name), text);

test('prints the whole game on A4, and says what is on which pages', async () => {
  const { status, stdout, stderr } = print('--out game.pdf');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/pages 1-6 +Theme cards\n[^]*page 25 +Kumi for transparency film\n$/);
  const pages = await pagesOf(read('game.pdf'));
  expect(pages).toHaveLength(25);
  expect(pages[0].width).toBeCloseTo(210, 1);
  expect(readdirSync(folder)).toEqual(['game.pdf']);
});

test('follows its flags, and translates the names of built-in cards', async () => {
  const flags =
    '--paper Letter --language ja --set two-tone --parts cloths,cards --parts packs --packs 2 --cell-size 30 --backs --no-marks';
  expect(print(`--out a.pdf ${flags}`)).toMatchObject({ status: 0, stderr: '' });
  const pages = await pagesOf(read('a.pdf'));
  const [{ name }] = await builtInDeck('two-tone');
  expect(pages).toHaveLength(2 * 7 + 2 + 1);
  expect(pages[0].width).toBeCloseTo(215.9, 1);
  expect(pages[0].text).toContain(translateName(await sayIn('ja'), name));
  expect(pages[14].text).toContain('30 mm');
});

test('works in a pipe, keeps the names of a deck file, and warns of what it cannot print', async () => {
  const { status, bytes, stderr } = print(
    '- --out - --parts cards --language PT-br',
    `title: CE1\n\n${FISH.replace('Fish', 'Fish 🐟 س')}`,
  );
  expect(status).toBe(0);
  expect(stderr).toMatch(/^kumi: The name of card 1 has .*\(🐟 س\).*\n$/);
  expect((await pagesOf(bytes))[0].text).toMatch(/CE1.*Fish/);
});

test.each([
  [1, 'deck.txt --out old.pdf', `${FISH}\nCCCCC\n`, /card 2/i],
  [2, 'deck.txt --out old.pdf', `${FISH}\nMXQ\nMC\n`, /deck.txt/],
  [2, 'deck.txt --out old.pdf', '', /deck.txt/],
  [2, 'deck.txt --out ./deck.txt', FISH, /is the deck file/],
  [2, 'nothing.txt --out old.pdf', FISH, /no such file/],
  [2, 'deck.txt', FISH, /--out/],
  [2, 'deck.txt --out nowhere/a.pdf', FISH, /no such folder/],
  [2, 'deck.txt --out folder', FISH, /it is a folder/],
  [2, '--out old.pdf --kind expert --parts answers', FISH, /needs the --seed/],
  [2, '--out old.pdf --paper a3', FISH, /a4, letter/],
  [2, '--out old.pdf --language ZH-hans', FISH, /no font for its script.*pt-BR, uk, ja/],
  [2, '--out old.pdf --language xx', FISH, /invalid\. Allowed choices are en, de/],
  [2, '--out old.pdf --parts cards,box', FISH, /joined by commas/],
  [2, '--out old.pdf --packs 2.5', FISH, /from 1 to 99/],
  [2, '--out old.pdf --cell-size 31', FISH, /from 15 to 30/],
])('exits with %i and changes no file: %s', (code, args, deck, cause) => {
  write('deck.txt', deck);
  write('old.pdf', 'old');
  mkdirSync(join(folder, 'folder'));
  const { status, stdout, stderr } = print(args);
  expect([status, stdout]).toEqual([code, '']);
  expect(stderr).toMatch(/^kumi: .*\n$/);
  expect(stderr).toMatch(cause);
  expect(readdirSync(folder).sort()).toEqual(['deck.txt', 'folder', 'old.pdf']);
  expect([read('old.pdf'), read('deck.txt')].map(String)).toEqual(['old', deck]);
});

test('fresh cards come with the seed that fetches their answer key', async () => {
  const { stdout } = print('--out cards.pdf --fresh 3 --parts cards');
  const [[code], [seed]] = [/\w{4}-\w{4}/.exec(stdout), /--seed \w+/.exec(stdout)];
  print(`--out key.pdf --fresh 3 --parts answers ${seed}`);
  for (const name of ['cards.pdf', 'key.pdf']) {
    expect((await pagesOf(read(name)))[0].text).toContain(code);
  }
});

test('a card keeps its number when one before it makes no card of the kind', async () => {
  const [expert] = await expertCards(1, () => 0);
  const deck = `MMMMCC\nCCYYYY\n\nname: Kept\n${expert.pattern.replaceAll('/', '\n')}\n`;
  const { bytes } = print('- --out - --kind expert --parts answers', deck);
  expect((await pagesOf(bytes))[0].text).toMatch(/2\s*Kept/);
});

test('replaces the file behind a link, not the link', () => {
  write('old.pdf', 'old');
  symlinkSync('old.pdf', join(folder, 'link.pdf'));
  expect(print('--out link.pdf --parts rules').status).toBe(0);
  expect(lstatSync(join(folder, 'link.pdf')).isSymbolicLink()).toBe(true);
  expect(String(read('old.pdf'))).toMatch(/^%PDF/);
});

test('the examples of its help and of the docs run', () => {
  const text = print('--help').stdout + readFileSync('docs/printing.md', 'utf8');
  const examples = new Set([...text.matchAll(/^ *kumi print (.*)$/gm)].map(([, args]) => args));
  write('deck.txt', FISH);
  expect(examples.size).toBeGreaterThan(2);
  // The first test has run this one.
  examples.delete('--out game.pdf');
  for (const args of examples) expect(print(args), args).toMatchObject({ status: 0, stderr: '' });
});
