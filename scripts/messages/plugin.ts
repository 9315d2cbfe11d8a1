import { fileURLToPath } from 'node:url';
import { transformAsync, type PluginObj } from '@babel/core';
import linguiMacro from '@lingui/babel-plugin-lingui-macro';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin } from 'vite';

const PAGE_I18N = fileURLToPath(new URL('../../src/web/platform/i18n.ts', import.meta.url));

/** Compiles Lingui's macros in the source, and the `.po` files that it imports. */
export function messages(): Plugin[] {
  return [macros(), ...lingui({ failOnCompileError: true })];
}

/** Babel sees only the files that use a macro, and leaves their types and JSX to Vite. */
function macros(): Plugin {
  return {
    name: 'lingui-macros',
    enforce: 'pre',
    config: () => ({ resolve: { alias: { '#page-i18n': PAGE_I18N } } }),
    transform: {
      filter: { id: /\.tsx?$/, code: /from '@lingui\/core\/macro'/ },
      async handler(source, filename) {
        const result = await transformAsync(source, {
          filename,
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [linguiMacro, refuseMacroAsValue],
        });
        return { code: result?.code ?? source, map: result?.map };
      },
    },
  };
}

/** A macro that is passed as a value, as in a memo's dependencies, has a type but would crash. */
const refuseMacroAsValue: PluginObj = {
  visitor: {},
  post({ scope }) {
    scope.crawl();
    const name = ['t', 'msg', 'plural'].find((macro) => scope.hasGlobal(macro));
    if (name) throw new Error(`\`${name}\` is a macro: call it, or depend on \`language.value\``);
  },
};
