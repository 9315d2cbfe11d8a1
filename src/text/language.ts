/** Each language's name for itself, by its tag. Its messages lie in `locales/TAG/`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fr: 'Français',
  ja: '日本語',
};

export type Language = keyof typeof LANGUAGE_NAMES;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The language of the messages in the source code, and of the commands. */
export const SOURCE_LANGUAGE: Language = 'en';

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

export function directionOf(language: Language): 'ltr' | 'rtl' {
  return RIGHT_TO_LEFT.test(language) ? 'rtl' : 'ltr';
}

/** The first of some preferences (`fr-CA`, `ja_JP.UTF-8`) that we speak, or else English. */
export function bestLanguage(preferences: readonly string[]): Language {
  const spoken = preferences.map((tag) =>
    LANGUAGES.find((language) => primaryTag(language) === primaryTag(tag)),
  );
  return spoken.find((language) => language !== undefined) ?? SOURCE_LANGUAGE;
}

/** `fr` for `fr-CA`. */
function primaryTag(tag: string): string {
  return tag.toLowerCase().replace(/[-_.].*/s, '');
}
