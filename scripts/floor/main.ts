// Fails if the page, or anything that it imports, uses what its oldest browsers lack.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { checkScript } from './scripts.js';
import { checkStyles } from './styles.js';
import type { Finding } from './support.js';

const files = readdirSync('src/web', { recursive: true, encoding: 'utf8' })
  .map((name) => join('src/web', name))
  .filter((name) => !name.includes('.test.'));

function report(file: string, found: readonly Finding[]): void {
  for (const { line, message } of found) {
    console.error(`${relative('.', file)}:${line}: ${message}`);
    process.exitCode = 1;
  }
}

for (const file of files.filter((name) => name.endsWith('.css'))) {
  report(file, checkStyles(readFileSync(file, 'utf8')));
}

const config: unknown = JSON.parse(readFileSync('tsconfig.json', 'utf8'));
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const program = ts.createProgram(
  files.filter((name) => /\.tsx?$/.test(name)),
  options,
);
for (const file of program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile)) {
  report(file.fileName, checkScript(file, program));
}
