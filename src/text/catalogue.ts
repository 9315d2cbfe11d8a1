import type { Messages } from '@lingui/core';
import type { Language } from './language.js';

/** Each language has these files in `locales/`. `lingui.config.ts` says what goes in which. */
export const CATALOGUES = ['core', 'screens'] as const;

export type Catalogue = (typeof CATALOGUES)[number];

/** The page's build rewrites the address (`scripts/messages/catalogues.ts`). */
export async function importCatalogue(language: Language, name: Catalogue): Promise<Messages> {
  const file = (await import(`../../locales/${language}/${name}.po`)) as { messages: Messages };
  return file.messages;
}
