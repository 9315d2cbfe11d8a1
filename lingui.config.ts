import { defineConfig, type ExtractorType } from '@lingui/conf';
import { extractor } from '@lingui/cli/api';
import { formatter } from '@lingui/format-po';
import { htmlExtractor } from './scripts/messages/html.js';
import { LANGUAGES, SOURCE_LANGUAGE } from './src/text/language.js';

/** What home and a match against bots show. The build fails if that is not all here. */
const CORE = [
  'src/text/{labels,card-names}.ts',
  'src/web/{app,platform,data,ui/pictures}/**/*',
  'src/web/ui/!(chapter-lessons|erasure-warning|look-name|page|route-labels|share|solution).{ts,tsx}',
  'src/web/pages/home/{home,player-chip,status,journey-status,ways-back}.*',
  'src/web/modes/bots/play.route.tsx',
  'src/web/play/{aloud,cloth,coach,local}/**/*',
  'src/web/play/table/!(keys-sheet).{ts,tsx}',
];
const TESTS = '**/*.test.ts';

/** Parsing is slow, so a file that imports no macro is passed over. */
const macroExtractor: ExtractorType = {
  match: (filename) => /\.tsx?$/.test(filename),
  async extract(filename, code, found, context) {
    if (code.includes('@lingui/core/macro'))
      await extractor.extract(filename, code, found, context);
  },
};

export default defineConfig({
  locales: [...LANGUAGES],
  sourceLocale: SOURCE_LANGUAGE,
  // The first card waits for `core` alone. The router loads `screens` with any other screen,
  // and `onDemand` with any part.
  catalogs: [
    { path: 'locales/{locale}/core', include: CORE, exclude: [TESTS] },
    { path: 'locales/{locale}/screens', include: ['src/**'], exclude: [...CORE, TESTS] },
  ],
  format: formatter({ lineNumbers: false, printPlaceholdersInComments: false }),
  orderBy: 'message',
  extractors: [macroExtractor, htmlExtractor],
  // What the `t` macro calls. `scripts/messages/plugin.ts` resolves the name.
  runtimeConfigModule: { i18n: ['#page-i18n', 'i18n'] },
});
