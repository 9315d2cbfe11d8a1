import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** The files of the page's example, and those that it says to change, by their full paths. */
function example() {
  const page = readFileSync('docs/architecture.md', 'utf8');
  const blocks = [...page.matchAll(/^```tsx?\n\/\/ (\S+)\n([^]*?)^```/gm)];
  expect(blocks).toHaveLength(page.match(/^```tsx?$/gm).length);
  const changed = (path, from, to) => [path, readFileSync(path, 'utf8').replace(from, to)];
  const files = [
    ...blocks.map(([, path, code]) => [path, code]),
    changed(
      'src/match/rulesets.ts',
      /const RULESETS.*/,
      "import { blitz } from './blitz.ruleset.js';\n$& blitz,",
    ),
    changed('src/match/setup.ts', 'type RulesetName =', "$& 'blitz' |"),
    changed('src/web/data/stored-games.ts', 'type RulesetName =', "$& 'blitz' |"),
  ];
  return new Map(files.map(([path, code]) => [resolve(path), code]));
}

test('the way to play that docs/architecture.md adds compiles', () => {
  const files = example();
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  host.fileExists = (path) => files.has(resolve(path)) || ts.sys.fileExists(path);
  const program = ts.createProgram([...files.keys()], options, host);
  // The saves are where a name that is missing from stored-games.ts is caught.
  const errors = [...files.keys(), 'src/web/play/solo/saves.ts'].flatMap((path) => {
    const file = program.getSourceFile(resolve(path));
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
  });
  expect(ts.formatDiagnostics(errors, host)).toBe('');
});
