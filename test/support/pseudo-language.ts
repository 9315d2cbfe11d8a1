// A language longer than any that we ship, so that the fit of screens is checked once for them all.
import { compileMessage } from '@lingui/message-utils/compileMessage';
import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../src/text/language.js';
import { readCatalogue } from './catalogue.js';

/** The page knows only real languages, so this one's messages are served in the place of French. */
export const PSEUDO_LANGUAGE = 'fr';

/** Each message is at least this much longer than its English. */
const STRETCH = 1.3;
const FILLER = ' mot';

const lettersIn = (message) => message.replace(/\{\w+(\}|, \w+,)/g, '').length;

/** The longest translation, with words added if that is not long enough. */
function lengthened(english, translations) {
  const longest = translations.reduce((a, b) => (lettersIn(b) > lettersIn(a) ? b : a));
  const lacking = lettersIn(english) * STRETCH - lettersIn(longest);
  return longest + FILLER.repeat(Math.max(0, Math.floor(lacking / FILLER.length)));
}

const scripts = new Map();

function scriptOf(name) {
  if (scripts.has(name)) return scripts.get(name);
  const catalogues = LANGUAGES.map((language) => readCatalogue(language, name));
  const messages = Object.entries(catalogues[0]).map(([id, { message }]) => {
    const translations = catalogues.map((catalogue) => catalogue[id].translation);
    return [id, compileMessage(lengthened(message, translations))];
  });
  scripts.set(name, `export const messages = ${JSON.stringify(Object.fromEntries(messages))};`);
  return scripts.get(name);
}

const served = new WeakSet();

/** Call it before the page first shows French. */
export async function servePseudoLanguage(page: Page) {
  if (served.has(page)) return;
  served.add(page);
  const catalogue = new RegExp(`/locales/${PSEUDO_LANGUAGE}/([a-z]+)-`);
  await page.route(catalogue, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: scriptOf(catalogue.exec(route.request().url())[1]),
    }),
  );
}
