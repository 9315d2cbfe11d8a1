import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder under src/, and the folders that it may import. */
const MAY_IMPORT = {
  rules: [],
  cards: ['rules'],
  match: ['rules', 'cards'],
  protocol: ['rules', 'cards', 'match'],
  text: [],
  art: ['rules'],
  print: ['rules', 'cards', 'text', 'art'],
  web: ['rules', 'cards', 'match', 'protocol', 'text', 'art', 'print'],
  server: ['rules', 'cards', 'match', 'protocol'],
  cli: ['rules', 'cards', 'match', 'protocol', 'text', 'art', 'print', 'server'],
};
const NODE_ONLY = ['server', 'cli'];

/** Forbids static and dynamic imports alike: `no-restricted-imports` misses `import()`. */
function layer(files, allowed, mayUseNode) {
  const forbidden = Object.keys(MAY_IMPORT).filter((folder) => !allowed.includes(folder));
  const sources = [`^(\\.\\.?\\u002F)+(${forbidden.join('|')})\\u002F`];
  if (!mayUseNode) sources.push('^node:');
  const nodes =
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration)';
  return {
    files,
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `${nodes}[source.value=/${sources.join('|')}/]`,
          message: `This code may import only from: ${allowed.join(', ')}. See docs/architecture.md.`,
        },
      ],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // French needs its no-break spaces.
  { rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] } },
  {
    files: ['{src,scripts,bench}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      eqeqeq: 'error',
    },
  },
  Object.entries(MAY_IMPORT).map(([folder, others]) =>
    layer([`src/${folder}/**`], [folder, ...others], NODE_ONLY.includes(folder)),
  ),
  layer(['src/index.ts'], ['rules', 'cards'], false),
);
