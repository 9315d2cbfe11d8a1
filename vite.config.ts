import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { compress } from './scripts/compress.js';
import { pwa } from './scripts/pwa.js';
import { LANGUAGES } from './src/text/language.js';

/** The page. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [preact(), pwa(), compress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The PDF's Japanese font is this large, and loads only when someone prints.
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    // Few files before the first card, since each costs a request and compresses on its own: one
    // for the home screen, one for the table, and one for the table's words in each language.
    rolldownOptions: {
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          groups: [
            { name: 'home', tags: ['$initial'], priority: 3 },
            { name: 'table', test: /web[\\/]routes[\\/]play\.tsx$/, priority: 2 },
            ...LANGUAGES.map((language) => ({
              name: `table-${language}`,
              test: new RegExp(`text.(table|cards).${language}\\.ts$`),
            })),
          ],
        },
      },
    },
  },
});
