import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { kumi } from '../support/kumi.js';
import { KUMI } from '../support/server.js';

function blocksOf(page, language) {
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm');
  const blocks = [...readFileSync(`docs/${page}`, 'utf8').matchAll(fence)].map((match) => match[1]);
  expect(blocks.length).toBeGreaterThan(1);
  return blocks;
}

test('the commands in docs/library.md print what it shows', () => {
  const env = { ...process.env, NODE: process.execPath, KUMI };
  for (const block of blocksOf('library.md', 'console')) {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [command, ...shown] = example.split('\n');
      const script = `kumi() { "$NODE" "$KUMI" "$@"; }; ${command}`;
      const { stdout, stderr } = spawnSync('sh', ['-c', script], { env, encoding: 'utf8' });
      expect(stdout + stderr, command).toBe(shown.join('\n'));
    }
  }
});

test('the programs in docs/library.md print what their comments say', () => {
  for (const input of blocksOf('library.md', 'js')) {
    const run = spawnSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' });
    expect(run.stdout + run.stderr).toBe(input.match(/(?<=; \/\/ ).*\n/g).join(''));
  }
});

test('the files in docs/cards.md are one and the same deck', () => {
  const [tidy, ...others] = blocksOf('cards.md', 'deck').map((file) =>
    kumi(['deck', 'show', '-'], file),
  );
  expect(tidy).toMatchObject({ status: 0, stdout: expect.stringContaining('name: Crab') });
  for (const other of others) expect(other).toEqual(tidy);
});
