import { setupI18n, type MessageDescriptor } from '@lingui/core';
import { CATALOGUES, importCatalogue, type Catalogue } from './catalogue.js';
import { fenced } from './direction.js';
import { intlTag, type Language } from './language.js';

/** Gives the text of a message that was written with the `msg` macro. */
export type Say = (message: MessageDescriptor) => string;

/** One language's messages. */
export interface Translator {
  readonly say: Say;
  readonly load: (catalogues: readonly Catalogue[]) => Promise<void>;
}

export function translatorFor(language: Language): Translator {
  const lingui = setupI18n({
    locale: language,
    locales: intlTag(language),
    messages: { [language]: {} },
  });
  async function load(catalogue: Catalogue): Promise<void> {
    lingui.load(language, await importCatalogue(language, catalogue));
  }
  return {
    say: (message) =>
      lingui._({ ...message, values: message.values && literal(message.values, language) }),
    load: async (catalogues) => {
      await Promise.all(catalogues.map(load));
    },
  };
}

/** For the commands, the PDF and a sheet for home, which speak a language of their own, whatever the page does. */
export async function sayIn(language: Language): Promise<Say> {
  const { say, load } = translatorFor(language);
  await load(CATALOGUES);
  return say;
}

/** Values that are never shown, but choose among a message's forms. */
const SELECTORS = ['animal', 'gender'];

/**
 * Values as they must go in to come out as they are. Lingui decodes escapes such as `\x1b` in the
 * finished sentence, even inside a name that a user typed, so a backslash goes in as its escape.
 */
function literal(values: Record<string, unknown>, language: Language): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' && !SELECTORS.includes(name)
        ? fenced(value, language).replaceAll('\\', '\\x5c')
        : value,
    ]),
  );
}
