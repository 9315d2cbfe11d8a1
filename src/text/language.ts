export const LANGUAGES = ['en', 'fr', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Each language's name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  fr: 'Français',
  ja: '日本語',
};

/**
 * The messages of one part of the product, in a folder of its own. The English file's shape is the
 * type of the others, so a missing message fails the type check. Only the chosen file is loaded.
 */
export type Catalogue<Messages> = Record<Language, () => Promise<{ default: Messages }>>;

/** The first of some preferences (`fr-CA`, `ja_JP.UTF-8`) that we speak, or else English. */
export function bestLanguage(preferences: readonly string[]): Language {
  const spoken = preferences.map((tag) =>
    LANGUAGES.find((language) => language === tag.toLowerCase().split(/[-_.]/)[0]),
  );
  return spoken.find((language) => language !== undefined) ?? 'en';
}

/** For a catalogue: `const count = counter('en')`, then `count(2, 'card', 'cards')` is "2 cards". */
export function counter(language: Language): (n: number, one: string, other: string) => string {
  const rules = new Intl.PluralRules(language);
  return (n, one, other) => `${n} ${rules.select(n) === 'one' ? one : other}`;
}
