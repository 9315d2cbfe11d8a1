import preact from '@preact/preset-vite';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { FLOOR } from './scripts/floor/browsers.js';
import { buildCatalogues } from './scripts/messages/catalogues.js';
import { refuseLateMessages } from './scripts/messages/first-card.js';
import { translateHtml } from './scripts/messages/html.js';
import { messages } from './scripts/messages/plugin.js';
import { refuseUnextractedMessages } from './scripts/messages/up-to-date.js';
import { pwa } from './scripts/pwa.js';

const ENTRY = /web.index\.html$/;
/** The styles of a match, which travel in the first style sheet. */
const TABLE_STYLES =
  /web.(play.(cloth|table).[\w-]+|ui.(shout|fitted-name|meter|timer|pictures.(check|layers)))\.css$/;
const TEXT_FILES = /\.(html|js|css|svg|webmanifest|txt)$/;
/** The PDF's code and fonts are megabytes, on which Brotli would spend seconds of every build. */
const PDF_FILES = /pdf-[^/]*$/;

/** No match in the page is a party or a race with strangers, and a first card need not load them. */
const withoutRoomRulesets: Plugin = {
  name: 'without-room-rulesets',
  load: { filter: { id: /room-rulesets\.ts$/ }, handler: () => 'export const ROOM_RULESETS = {};' },
};

/** The page. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [
    messages(),
    refuseUnextractedMessages(),
    refuseLateMessages(),
    withoutRoomRulesets,
    preact(),
    translateHtml(),
    buildCatalogues(),
    pwa(),
    // The server sends these compressed copies as they are.
    compression({ algorithms: ['gzip'], include: TEXT_FILES }),
    compression({ algorithms: ['brotliCompress'], include: TEXT_FILES, exclude: PDF_FILES }),
  ],
  build: {
    outDir: '../../dist/web',
    target: Object.entries(FLOOR).map(([browser, version]) => `${browser}${version}`),
    emptyOutDir: true,
    // The PDF's Japanese font is this large, and loads only when someone prints.
    chunkSizeWarningLimit: 2000,
    modulePreload: { polyfill: false },
    // Few files before the first card, since each costs a request and compresses on its own: a
    // script for the home screen, one for the table, one style sheet, and one language's messages.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      preserveEntrySignatures: false,
      output: {
        codeSplitting: {
          groups: [
            { name: 'home', test: (id) => ENTRY.test(id) || TABLE_STYLES.test(id), priority: 3 },
            { name: 'table', test: /[\\/](play\.route\.tsx$|decks.classic\.txt)/, priority: 2 },
          ],
        },
      },
    },
  },
});
