import type { HtmlTagDescriptor, Plugin } from 'vite';
import { LANGUAGES } from '../src/text/language.js';

/**
 * Lists each language's first words in the page, as links that do nothing. The server makes one of
 * them a preload (`front-page.ts`), which saves the home screen a round trip.
 */
export function preloadWords(): Plugin {
  const link = (file: string, attrs: Record<string, string>): HtmlTagDescriptor => ({
    tag: 'link',
    attrs: { ...attrs, href: `./${file}` },
    injectTo: 'head',
  });
  return {
    name: 'preload-words',
    transformIndexHtml(_, { bundle = {}, chunk: entry }) {
      const words = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .filter(({ name }) => LANGUAGES.some((language) => name === `words-${language}`));
      const shared = new Set(words.flatMap(({ imports }) => imports));
      shared.delete(entry?.fileName ?? '');
      return [
        ...words.map(({ name, fileName }) => link(fileName, { rel: name })),
        ...[...shared].map((file) => link(file, { rel: 'modulepreload' })),
      ];
    },
  };
}
