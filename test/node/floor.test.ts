import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { checkScript } from '../../scripts/floor/scripts.js';
import { checkStyles } from '../../scripts/floor/styles.js';

const linesOf = (found) => [...new Set(found.map(({ line }) => line))];

test('styles that are too new are found, and no others', () => {
  const css = `a:has(b) { width: 5cqw; user-select: none; rotate: 3deg }
    a { color: color-mix(in srgb, red, blue) }
    a { b { color: red } }
    a { height: 100dvh }
    a { grid-template-columns: subgrid }
    @starting-style { a { opacity: 0 } }
    a:popover-open { opacity: 0 }`;
  expect(linesOf(checkStyles(css))).toEqual([2, 3, 4, 5, 6, 7]);
});

test('calls that are too new are found, and no others', () => {
  const folder = mkdtempSync(join(tmpdir(), 'kumi-floor-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const name = join(folder, 'page.ts');
  writeFileSync(
    name,
    `[1].findLast(Boolean); ({ with() {} }).with(); AbortSignal.timeout(1);
    ([1] as readonly number[]).toSorted();
    Object.groupBy([1], String);
    new Set().union(new Set());
    document.body.checkVisibility();
    AbortSignal.any([]);
    new CompressionStream('gzip');
    /(?<=a)b/.test('');`,
  );
  const program = ts.createProgram([name], { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] });
  expect(linesOf(checkScript(program.getSourceFile(name), program))).toEqual([2, 3, 4, 5, 6, 7, 8]);
}, 120_000);
