/** Each language's name for itself, by its tag. Its messages lie in `locales/TAG/`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  'pt-BR': 'Português',
  uk: 'Українська',
  ar: 'العربية',
  'zh-Hans': '简体中文',
  ja: '日本語',
  ko: '한국어',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The language of the messages in the source code, and of the commands. */
export const SOURCE_LANGUAGE: Language = 'en';

/**
 * The first of a browser's preferences that we have, in the script that it asks for. Failing that,
 * the first that we have in another script, and failing that, English.
 */
export function bestLanguage(preferences: readonly string[]): Language {
  const passedOver = new Set<Language>();
  for (const tag of preferences) {
    const ours = inAnyScript(tag);
    if (!ours) continue;
    // Browsers put a bare `zh` after `zh-TW` by themselves, which is no wish for Simplified.
    const isEcho = passedOver.has(ours) && !tag.includes('-');
    if (!isEcho && isTagOf(ours, tag)) return ours;
    passedOver.add(ours);
  }
  return [...passedOver][0] ?? SOURCE_LANGUAGE;
}

/** Whether a tag, such as `pt-PT` or `zh-CN`, means this language, in the script that ours names. */
export function isTagOf(language: Language, tag: string): boolean {
  if (inAnyScript(tag) !== language) return false;
  try {
    return !/-[A-Z][a-z]{3}\b/.test(language) || scriptOf(tag) === scriptOf(language);
  } catch {
    return false; // It is no tag.
  }
}

/** Its ISO 15924 code, such as `Latn` or `Hans`. */
export function scriptOf(tag: string): string | undefined {
  return new Intl.Locale(tag).maximize().script;
}

/**
 * A tag for `Intl`. Codes, cells and clocks have the digits 0 to 9, and the daily card's months are
 * Gregorian, so all else follows them, whatever the region.
 */
export function intlTag(tag: string): string {
  // Only the language, script and region, since some browsers give tags such as `en-US@posix`.
  const [plain = SOURCE_LANGUAGE] = /^[a-z]{2,3}(-(\w{2,4})\b){0,2}/i.exec(tag) ?? [];
  return `${plain}-u-ca-gregory-nu-latn`;
}

function inAnyScript(tag: string): Language | undefined {
  const primary = (of: string): string | undefined => of.toLowerCase().split('-')[0];
  return LANGUAGES.find((language) => primary(language) === primary(tag));
}
