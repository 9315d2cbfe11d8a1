import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import type { Plugin } from 'vite';
import { SOURCE_LANGUAGE } from '../../src/text/language.js';

type Entries = Readonly<Record<string, { message?: string | undefined }>>;

/** A build leaves the English out of the code, so a message that no catalogue has shows as its id. */
export function refuseUnextractedMessages(): Plugin {
  return {
    name: 'refuse-unextracted-messages',
    apply: 'build',
    async buildStart() {
      for (const catalogue of await getCatalogs(getConfig())) {
        checkExtracted((await catalogue.collect()) ?? {}, await catalogue.read(SOURCE_LANGUAGE));
      }
    },
  };
}

export function checkExtracted(inSource: Entries, inFile: Entries): void {
  const missing = Object.entries(inSource).filter(([id]) => !(id in inFile));
  if (missing.length === 0) return;
  const quoted = missing.map(([, { message = '' }]) => `"${message}"`).join(', ');
  throw new Error(`Run \`npm run messages\`: the files in locales/ lack ${quoted}`);
}
