import { signal } from '@preact/signals';
import { CATALOGUES, type Catalogue } from '../../text/catalogue.js';
import { SOURCE_LANGUAGE, type Language } from '../../text/language.js';
import { translatorFor, type Say, type Translator } from '../../text/translator.js';

/** The language on screen. */
export const language = signal<Language>(SOURCE_LANGUAGE);

const translators: Partial<Record<Language, Translator>> = {};

function translator(of: Language): Translator {
  return (translators[of] ??= translatorFor(of));
}

/** It reads `language`, so whatever calls it while rendering is drawn again when that changes. */
export const say: Say = (message) => translator(language.value).say(message);

/**
 * The `t` and `plural` macros compile to calls of this.
 * @public
 */
export const i18n = { _: say };

/** The router awaits it before it shows a screen. */
export function loadMessages(catalogues: readonly Catalogue[]): Promise<void> {
  return translator(language.peek()).load(catalogues);
}

let latestWanted: Language | undefined;

/** The screen changes only when the whole language has arrived, and not at all if this rejects. */
export async function showLanguage(wanted: Language): Promise<void> {
  latestWanted = wanted;
  await translator(wanted).load(CATALOGUES);
  if (latestWanted === wanted) language.value = wanted;
}
