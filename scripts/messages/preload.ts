import type { Plugin, Rolldown } from 'vite';

const CATALOGUE = /locales[\\/]([^\\/]+)[\\/](\w+)\.po$/;

/** A catalogue's chunk lies in its language's folder, by which the service worker knows it. */
export function chunkFileName({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  const language = CATALOGUE.exec(facadeModuleId ?? '')?.[1];
  return `assets/${language ? `locales/${language}/` : ''}[name]-[hash].js`;
}

/**
 * Lists each language's `core` catalogue in the page, as links that do nothing. The server makes
 * one of them a preload (`front-page.ts`), which saves the home screen a round trip.
 */
export function preloadMessages(): Plugin {
  return {
    name: 'preload-messages',
    transformIndexHtml: (_, { bundle = {} }) =>
      Object.values(bundle).flatMap((file) => {
        const source = file.type === 'chunk' ? file.facadeModuleId : null;
        const [, language = '', catalogue] = CATALOGUE.exec(source ?? '') ?? [];
        const attrs = { rel: `messages-${language}`, href: `./${file.fileName}` };
        return catalogue === 'core' ? { tag: 'link', attrs, injectTo: 'head' as const } : [];
      }),
  };
}
