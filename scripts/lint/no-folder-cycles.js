// An ESLint rule: no folder under src/ imports one that imports it back, even for types or lazily.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/**
 * The two neighbours that an import ties together. A folder's own files count as one neighbour
 * of its subfolders.
 * @param {string} file
 * @param {string} specifier
 * @returns {[string, string] | null}
 */
function linkOf(file, specifier) {
  if (!specifier.startsWith('.')) return null;
  const from = dirname(file).split(sep);
  const to = dirname(join(dirname(file), specifier)).split(sep);
  if (from.join() === to.join()) return null;
  let shared = 0;
  while (from[shared] === to[shared]) shared++;
  return [from.slice(0, shared + 1).join('/'), to.slice(0, shared + 1).join('/')];
}

/**
 * @param {string} text
 * @returns {readonly ts.FileReference[]}
 */
function importsIn(text) {
  return ts.preProcessFile(text).importedFiles;
}

/** @returns {Map<string, Set<string>>} */
function readLinks() {
  const links = new Map();
  for (const name of readdirSync('src', { recursive: true, encoding: 'utf8' })) {
    if (!/(?<!\.test)\.tsx?$/.test(name)) continue;
    const file = join('src', name);
    for (const { fileName } of importsIn(readFileSync(file, 'utf8'))) {
      const link = linkOf(file, fileName);
      if (link) links.set(link[0], (links.get(link[0]) ?? new Set()).add(link[1]));
    }
  }
  return links;
}

/** @type {Map<string, Set<string>> | undefined} */
let links;

/**
 * The shortest way from one folder to another, if there is one.
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined}
 */
function wayBetween(from, to) {
  links ??= readLinks();
  const ways = new Map([[from, [from]]]);
  for (const [folder, way] of ways) {
    for (const next of links.get(folder) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(to);
}

/** @type {import('eslint').Rule.RuleModule} */
export default {
  create: ({ cwd, filename, sourceCode, report }) => ({
    Program() {
      for (const { fileName, pos } of importsIn(sourceCode.text)) {
        const link = linkOf(relative(cwd, filename), fileName);
        const back = link && wayBetween(link[1], link[0]);
        if (!back) continue;
        report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `Folders import each other in a circle: ${[link[0], ...back].join(' → ')}.`,
        });
      }
    },
  }),
};
