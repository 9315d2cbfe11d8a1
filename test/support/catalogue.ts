import { readFileSync } from 'node:fs';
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
