import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { CATALOGUES } from '../../src/text/catalogue.js';
import { LANGUAGES } from '../../src/text/language.js';

/**
 * Builds each catalogue into its language's folder, by which the service worker knows it. All have
 * one hash in their names, so the page works out an address and carries no list that grows with
 * every language.
 */
export function buildCatalogues(): Plugin {
  const files = LANGUAGES.flatMap((language) =>
    CATALOGUES.map((name) => `locales/${language}/${name}`),
  );
  // The lock file stands for the compiler.
  const inputs = [...files.map((file) => `${file}.po`), 'package-lock.json'];
  const digest = createHash('sha256');
  for (const input of inputs) digest.update(readFileSync(input));
  const hash = digest.digest('base64url').slice(0, 8);
  return {
    name: 'build-catalogues',
    apply: 'build',
    buildStart() {
      for (const file of files) {
        const [id, fileName] = [resolve(`${file}.po`), `assets/${file}-${hash}.js`];
        this.emitFile({ type: 'chunk', id, fileName, preserveSignature: 'strict' });
      }
    },
    transform: {
      filter: { id: /text.catalogue\.ts$/ },
      order: 'pre',
      handler: (source) =>
        source.replace(/`\.\.\/\.\.\/(.*)\.po`/, `/* @vite-ignore */ \`./$1-${hash}.js\``),
    },
    // Links that do nothing. The server makes one a preload (`front-page.ts`), which saves the
    // home screen a round trip.
    transformIndexHtml: () =>
      LANGUAGES.map((language) => ({
        tag: 'link',
        attrs: {
          rel: `messages-${language}`,
          href: `./assets/locales/${language}/core-${hash}.js`,
        },
        injectTo: 'head',
      })),
  };
}
