import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const NO_OWN_CLOCK = {
  selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
  message: 'Use today() from data/today.ts, which a screen follows past midnight.',
};

export default defineConfig(
  { ignores: ['dist', 'data', 'test-results', 'test/release/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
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
  {
    files: ['src/**/*.ts'],
    ignores: ['src/web/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@lingui/core/macro',
          importNames: ['t'],
          message: "`t` speaks the page's language. Give `msg` to a `Say`.",
        },
      ],
    },
  },
  {
    files: ['src/web/**/*.{ts,tsx}'],
    ignores: ['src/web/platform/history.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'history', message: 'Use platform/history.ts, which keeps the way back.' },
      ],
    },
  },
  {
    files: ['src/web/**/*.ts'],
    ignores: ['src/web/data/today.ts', '**/*.test.ts'],
    rules: { 'no-restricted-syntax': ['error', NO_OWN_CLOCK] },
  },
  {
    files: ['src/web/**/*.tsx'],
    ignores: ['src/web/ui/fold.tsx'],
    rules: {
      'no-restricted-syntax': [
        'error',
        NO_OWN_CLOCK,
        {
          selector: 'JSXOpeningElement[name.name=/^(a|button|summary)$/]',
          message: 'Use Button or Fold from ui/, which guard against a second press.',
        },
        {
          selector:
            '[name.name="input"] > JSXAttribute[name.name="type"][value.value=/^(checkbox|radio)$/]',
          message: 'Use Choice, Switch or Tick from ui/, which guard against a second press.',
        },
      ],
    },
  },
);
