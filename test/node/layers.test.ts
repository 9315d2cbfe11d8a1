import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';

// The rules of .dependency-cruiser.js, on a made-up src/ in which each is broken.

/** The rule that objects, the importing file, and what it imports. */
const FORBIDDEN = [
  ['layers', 'src/rules/a.ts', 'src/cards/a.ts'],
  ['layers', 'src/index.ts', 'src/match/a.ts'],
  ['layers', 'src/web/app/a.ts', 'src/server/base/a.ts'],
  ['rows', 'src/web/ui/a.ts', 'src/web/data/a.ts'],
  ['rows', 'src/server/room/b.ts', 'src/server/kinds/c.ts'],
  ['rows', 'src/server/store/a.ts', 'src/server/http/a.ts'],
  ['rows', 'src/web/modes/room/parts/a.ts', 'src/web/modes/room/party/a.ts'],
  ['layers', 'src/reports/a.ts', 'src/server/base/a.ts'],
  ['subfolders-first', 'src/web/pages/rules/inner/a.ts', 'src/web/pages/rules/a.ts'],
  ['modes-and-pages-apart', 'src/web/modes/daily/a.ts', 'src/web/modes/sprint/a.ts'],
  ['modes-and-pages-apart', 'src/web/pages/home/a.ts', 'src/web/modes/sprint/a.ts'],
  ['messages-not-loaded', 'src/web/pages/home/b.ts', 'src/print/a.ts'],
  ['node', 'src/match/b.ts', 'node:fs'],
  ['colyseus', 'src/server/room/a.ts', '@colyseus/core'],
  ['unresolved', 'src/art/a.ts', 'no-such-package'],
];
const ALLOWED = [
  ['src/match/c.ts', 'src/cards/a.ts'],
  ['src/web/modes/daily/b.ts', 'src/web/data/a.ts'],
  ['src/server/socket/a.ts', '@colyseus/core'],
  ['src/cli/a.ts', 'node:fs'],
  ['src/rules/a.test.ts', 'src/cli/a.ts'],
];
/** Two folders import each other, though no two files do. */
const CIRCLE = [
  ['src/web/play/replay/a.ts', 'src/web/play/table/a.ts'],
  ['src/web/play/table/b.ts', 'src/web/play/replay/b.ts'],
];
/** Two files of one folder import each other. */
const TWINS = [
  ['src/server/kinds/a.ts', 'src/server/kinds/b.ts'],
  ['src/server/kinds/b.ts', 'src/server/kinds/a.ts'],
];

const root = mkdtempSync(join(tmpdir(), 'kumi-layers-'));
afterAll(() => rmSync(root, { recursive: true }));

function append(file, text = '') {
  mkdirSync(dirname(join(root, file)), { recursive: true });
  appendFileSync(join(root, file), text);
}

/** Imports only a type, which is the easiest kind of import to miss. */
function plant([from, to]) {
  const isOwn = to.startsWith('src/');
  if (isOwn) append(to);
  const specifier = isOwn ? relative(dirname(from), to).replace(/ts$/, 'js') : to;
  const prefix = isOwn && !specifier.startsWith('.') ? './' : '';
  append(from, `import type { A } from '${prefix}${specifier}';\n`);
}

test('each rule objects to the import that breaks it, and to no other', () => {
  append('node_modules/@colyseus/core/index.js');
  [...FORBIDDEN.map(([, ...files]) => files), ...ALLOWED, ...CIRCLE, ...TWINS].forEach(plant);

  const args = ['src', '--config', resolve('.dependency-cruiser.js'), '--output-type', 'err'];
  const { status, stdout } = spawnSync(resolve('node_modules/.bin/depcruise'), args, {
    cwd: root,
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined },
    encoding: 'utf8',
  });

  const found = Array.from(stdout.matchAll(/error (\S+: \S+)/g), ([, objection]) => objection);
  const expected = [
    ...FORBIDDEN.map(([rule, from]) => `${rule}: ${from}`),
    ...CIRCLE.map(([from]) => `folder-circle: ${dirname(from)}`),
    `file-circle: ${TWINS[0][0]}`,
  ];
  expect(found.sort()).toEqual(expected.sort());
  expect(status).toBeGreaterThan(0);
});
