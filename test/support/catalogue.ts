import { readFileSync } from 'node:fs';
import { setupI18n } from '@lingui/core';
import { formatter } from '@lingui/format-po';

/** A `.po` file's entries, by the id that the page knows each by. */
export function readCatalogue(language, name) {
  const filename = new URL(`../../locales/${language}/${name}.po`, import.meta.url);
  return formatter().parse(readFileSync(filename, 'utf8'), { locale: language, filename });
}

/** The text of every message in some source files, for tests that cannot import those. */
export function messagesOf(language, files: RegExp): string[] {
  const found = ['core', 'screens']
    .flatMap((name) => Object.values(readCatalogue(language, name)))
    .filter(({ origin }) => origin.some(([file]) => files.test(file)))
    .map(({ translation }) => translation);
  if (found.length === 0) throw new Error(`no message comes from ${files}`);
  return found;
}

/** Gives a function that says an English message in a language. */
export function translationsInto(language) {
  const entries = ['core', 'screens'].flatMap((name) =>
    Object.values(readCatalogue(language, name)),
  );
  const lingui = setupI18n({ locale: language, messages: { [language]: {} } });
  return (message: string, context?: string, values = {}): string => {
    const entry = entries.find(
      (one) => one.message === message && (one.context ?? undefined) === context,
    );
    if (!entry) throw new Error(`no message reads "${message}"`);
    return lingui._(message, values, { message: entry.translation });
  };
}
