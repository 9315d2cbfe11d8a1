// An ESLint rule: each folder imports only from the layers that docs/architecture.md gives it.
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

/**
 * What each part of src/ may import, beside itself.
 * @type {Record<string, string[]>}
 */
const MAY_IMPORT = {
  'index.ts': ['rules', 'cards'],
  rules: [],
  cards: ['rules'],
  match: ['rules', 'cards'],
  protocol: ['rules', 'cards', 'match'],
  text: [],
  art: ['rules'],
  print: ['rules', 'cards', 'text', 'art'],
  web: ['rules', 'cards', 'match', 'protocol', 'text', 'art', 'print'],
  server: ['rules', 'cards', 'match', 'protocol', 'text'],
  cli: ['rules', 'cards', 'match', 'protocol', 'text', 'art', 'print', 'server'],
};
const NODE_ONLY = ['server', 'cli'];

/** In the page, a row imports only from those before it. */
const WEB_ROWS = ['platform', 'ui', 'data', 'play', 'modes', 'pages', 'app', 'main.tsx'];
/** Rows whose folders know nothing of one another. */
const APART = ['modes', 'pages'];
const KNOW_COLYSEUS = ['server/socket', 'server/cluster', 'web/play'];

/**
 * Why a file may not import this, if it may not.
 * @param {string} file
 * @param {string} specifier
 * @returns {string | null}
 */
function objectionTo(file, specifier) {
  const [, part = '', row = '', folder] = file.split(sep);
  if (specifier.startsWith('node:')) {
    return NODE_ONLY.includes(part) ? null : `Only ${NODE_ONLY.join(' and ')} may use Node.`;
  }
  if (specifier.startsWith('@colyseus/')) {
    const known = KNOW_COLYSEUS.includes(`${part}/${row}`);
    return known ? null : `Only ${KNOW_COLYSEUS.join(', ')} may use Colyseus.`;
  }
  if (!specifier.startsWith('.')) return null;

  const [root, toPart = '', toRow = '', toFolder] = join(dirname(file), specifier).split(sep);
  if (root !== 'src') return null;
  if (toPart !== part) {
    return MAY_IMPORT[part]?.includes(toPart) ? null : `${part} may not import ${toPart}.`;
  }
  if (part !== 'web') return null;
  if (APART.includes(row) && APART.includes(toRow)) {
    return row === toRow && folder === toFolder ? null : 'A mode or page may not import another.';
  }
  const [own, other] = [WEB_ROWS.indexOf(row), WEB_ROWS.indexOf(toRow)];
  return other >= 0 && other <= own ? null : `${row} may not import ${toRow}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export default {
  create: ({ cwd, filename, sourceCode, report }) => ({
    Program() {
      for (const { fileName, pos } of ts.preProcessFile(sourceCode.text).importedFiles) {
        const objection = objectionTo(relative(cwd, filename), fileName);
        if (!objection) continue;
        report({
          loc: sourceCode.getLocFromIndex(pos),
          message: `${objection} See docs/architecture.md.`,
        });
      }
    },
  }),
};
