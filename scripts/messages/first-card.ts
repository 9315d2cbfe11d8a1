import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { SOURCE_LANGUAGE } from '../../src/text/language.js';

/** Home and the table are shown with `core` alone, so any other message would show as its id. */
export function refuseLateMessages(): Plugin {
  return {
    name: 'refuse-late-messages',
    generateBundle(_, bundle) {
      const screens = readFileSync(`locales/${SOURCE_LANGUAGE}/screens.po`, 'utf8');
      const late = Object.values(bundle)
        .flatMap((file) =>
          file.type === 'chunk' && (file.isEntry || file.name === 'table') ? file.moduleIds : [],
        )
        .map((id) => relative('.', id).replaceAll('\\', '/'))
        .filter((file) => /\.tsx?$/.test(file) && screens.includes(`#: ${file}\n`));
      if (late.length > 0) {
        this.error(`A first card needs ${late.join(', ')}: put it in \`core\` (lingui.config.ts)`);
      }
    },
  };
}
