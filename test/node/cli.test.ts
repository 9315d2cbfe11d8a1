import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { kumi } from '../support/kumi.js';
import { KUMI } from '../support/server.js';

const FISH = '.GY./MVGY/..VM';
const LAYOUT = 'M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3';

function json(args, input) {
  const { status, stdout } = kumi([...args, '--json'], input);
  return [status, JSON.parse(stdout)];
}

test('--version prints the version of the package', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(kumi(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

test('every command has --help with an example', () => {
  const helped = [];
  const visit = (path) => {
    const { status, stdout } = kumi([...path, '--help']);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/Examples?:\n +.*kumi /)]);
    helped.push(path.join(' '));
    const commands = /Commands:\n([^]*?)\n\n/.exec(stdout)?.[1].match(/(?<=^ {2})\w+/gm) ?? [];
    for (const name of commands) if (name !== 'help') visit([...path, name]);
  };
  visit([]);
  expect(helped).toEqual(expect.arrayContaining(['check', 'solve', 'deck show', 'deck generate']));
});

test('check exits with 0 for a correct layout and 1 for any other', () => {
  expect(json(['check', FISH, LAYOUT])).toEqual([0, { verdict: 'correct', cells: [] }]);
  expect(json(['check', FISH, '-'], LAYOUT.replace('d4-e4', 'd4-d5'))).toEqual([
    1,
    { verdict: 'wrong-shape', cells: ['e4', 'd5'] },
  ]);
  expect(kumi(['check', '-', 'MC:a1-b1', '--set', 'two-tone'], '.GY.\r\nMVGY\r\n')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^incomplete/),
  });
});

test('solve lists layouts that check accepts, or exits with 1', () => {
  const [status, { solutions }] = json(['solve', 'GOM/CVY', '--set', 'two-tone']);
  expect(status).toBe(0);
  expect(kumi(['check', 'GOM/CVY', solutions[0], '--set', 'two-tone']).status).toBe(0);
  expect(json(['solve', 'CCCCC'])).toEqual([1, { solutions: [] }]);
  expect(kumi(['solve', 'CCCCC']).stdout).toContain('5 cells contain cyan');
});

describe('deck', () => {
  test.each(['classic', 'two-tone'])('show prints the %s deck as a deck file', (set) => {
    const [status, deck] = json(['deck', 'show', '--set', set]);
    expect([status, deck.set, deck.cards.length]).toEqual([0, set, 50]);
    expect(json(['deck', 'show', '-'], kumi(['deck', 'show', '--set', set]).stdout)).toEqual([
      0,
      deck,
    ]);
  });

  test('show gives null for a missing name and for the level of an unbuildable card', () => {
    const cards = [
      { name: null, pattern: FISH, level: 'medium' },
      { name: 'Line', pattern: 'CCCCC', level: null },
    ];
    expect(json(['deck', 'show', '-'], `${FISH}\n\nname: Line\nCCCCC`)).toEqual([
      1,
      { set: 'classic', cards },
    ]);
  });

  test('show lists every fault of an unusable file', () => {
    const { status, stdout, stderr } = kumi(['deck', 'show', '-'], 'name: A\nMX\n\nCCCCC\n');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(
      /^kumi: .*Line 2, card 1 \(A\): "X".*\nkumi: .*Line 4, card 2: .*cyan.*\n$/,
    );
  });

  test('show points out a repeated card', () => {
    const { stdout } = kumi(['deck', 'show', '-'], `${FISH}\n\nMV../YGVM/.YG.`);
    expect(stdout).toContain('# Card 2: medium. This card is card 1, turned.');
  });

  test('generate gives the same cards as a file and as JSON, by the seed', () => {
    const args = ['deck', 'generate', '--count', '4', '--level', 'hard', '--set', 'two-tone'];
    const made = json([...args, '--seed', 'a']);
    expect(made[1].cards.map((card) => card.level)).toEqual(Array(4).fill('hard'));
    expect(json(['deck', 'show', '-'], kumi([...args, '--seed', 'a']).stdout)).toEqual(made);
    expect(json([...args, '--seed', 'b'])).not.toEqual(made);
  });
});

test.each([
  [['check', 'MX', ''], '"X" in row 1'],
  [['check', FISH, 'MC:a1-b1', '--json'], 'no MC Kumi'],
  [['check', '-', '-'], 'only one'],
  [['solve'], 'missing required argument'],
  [['solve', FISH, '--set', 'neon'], 'classic, two-tone'],
  [['solve', FISH, '--\x1b[2J'], 'unknown option'],
  [['slove'], 'Did you mean solve?'],
  [['deck', 'show', 'no\x1b[2Jfile'], 'no such file'],
  [['deck', 'show', 'src'], 'it is a folder'],
  [['deck', 'show', '-'], 'no cards'],
  [['deck', 'generate'], '--count'],
  [['deck', 'generate', '--count', '0'], 'whole number'],
  [['deck', 'generate', '--count', '1e9'], 'whole number'],
  [['deck', 'generate', '--count', '1', '--level', 'silly'], 'easy, medium, hard'],
])('%j gets a one-line cause and status 2', (args, cause) => {
  const { status, stdout, stderr } = kumi(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^kumi: \P{Cc}+\n$/u);
  expect(stderr).toContain(cause);
});

test('names cannot put escapes on the terminal, and JSON keeps them as they are', () => {
  const name = 'a\x1b]0;b\x07\x9b2J\u202ec';
  const file = `title: ${name}\nname: ${name}\nCCCCC`;
  for (const flags of [[], ['--json']]) {
    const { stdout, stderr } = kumi(['deck', 'show', '-', ...flags], file);
    expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^[ -~]+$/);
  }
  expect(json(['deck', 'show', '-'], file)[1].cards[0].name).toBe(name);
});

test('a closed pipe is no error', async () => {
  const child = spawn(process.execPath, [KUMI, 'deck', 'show']);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([status, stderr.join('')]).toEqual([0, '']);
});

describe('on a terminal', () => {
  const AS_TERMINAL = 'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true';
  const run = (args, env) =>
    spawnSync(process.execPath, ['--import', AS_TERMINAL, KUMI, ...args], {
      env,
      encoding: 'utf8',
    });

  test('patterns are in colour, unless NO_COLOR is set', () => {
    expect(run(['solve', FISH], { COLORTERM: 'truecolor' }).stdout).toContain('\x1b[48;2;');
    expect(run(['solve', FISH], {}).stdout).toContain('\x1b[48;5;');
    expect(run(['solve', FISH], { NO_COLOR: '1' }).stdout).toBe(kumi(['solve', FISH]).stdout);
    expect(kumi(['solve', FISH]).stdout).not.toContain('\x1b');
  });

  test('a long job shows its progress, which a pipe never gets', () => {
    const args = ['deck', 'generate', '--count', '20'];
    expect(run(args, {}).stderr).toContain('Generating cards 10/20');
    expect(kumi(args).stderr).toBe('');
  });
});
