// Some messages must show when no script or no catalogue has loaded. They stand in `index.html`, as
// `<p data-message="NAME">English</p>`, and the build repeats each paragraph in every language.
// The server keeps only the browser's (`front-page.ts`).
import { getCatalogs } from '@lingui/cli/api';
import { getConfig, type ExtractorType } from '@lingui/conf';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Plugin } from 'vite';
import { directionOf } from '../../src/text/direction.js';
import { LANGUAGES, type Language } from '../../src/text/language.js';

const PARAGRAPH = /<p data-message="([\w-]+)">([^<]*)<\/p>/g;

const oneLine = (text: string): string => text.trim().replace(/\s+/g, ' ');

export const htmlExtractor: ExtractorType = {
  match: (filename) => filename.endsWith('.html'),
  extract(filename, html, found) {
    for (const [, context, text = ''] of html.matchAll(PARAGRAPH)) {
      const message = oneLine(text);
      found({ id: generateMessageId(message, context), message, context, origin: [filename, 1] });
    }
  },
};

export function translateHtml(): Plugin {
  return {
    name: 'translate-html',
    async transformIndexHtml(html) {
      const screens = (await getCatalogs(getConfig())).find(({ path }) => path.endsWith('screens'));
      const catalogues = (await screens?.readAll()) ?? {};
      return html.replace(PARAGRAPH, (_, name: string, text: string) => {
        const id = generateMessageId(oneLine(text), name);
        const inLanguage = (language: Language): string => {
          const translation = catalogues[language]?.[id]?.translation ?? '';
          const escaped = translation.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
          return `<p data-message="${name}" lang="${language}" dir="${directionOf(language)}">${escaped || oneLine(text)}</p>`;
        };
        return LANGUAGES.map(inLanguage).join('');
      });
    },
  };
}
