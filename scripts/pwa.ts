import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const BUILT = new URL('../dist/web/', import.meta.url);

/** What the worker checks a file against: its digest, or for the page, the files that it loads. */
function describe<Entry extends { url: string }>(entry: Entry): Entry {
  const bytes = readFileSync(new URL(entry.url, BUILT));
  const revision = createHash('sha256').update(bytes).digest('base64');
  if (entry.url !== 'index.html') return { ...entry, revision };
  const loads = bytes.toString().match(/assets\/index-[\w-]+\.(js|css)/g);
  if (!loads) throw new Error('The page names no script of the build.');
  return { ...entry, revision, loads };
}

/** Writes the web app manifest, and the service worker with the list of the build's files. */
export function pwa(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'platform/offline',
    filename: 'worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    integration: {
      configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn'),
      // The plugin would list the web app manifest a second time, with a digest of its own kind.
      beforeBuildServiceWorker: ({ injectManifest }) =>
        void (injectManifest.additionalManifestEntries = []),
    },
    injectManifest: {
      // Not every browser runs a worker that is a module.
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['preview.jpg', '**/*.{br,gz}'],
      // The PDF's fonts are listed too, to be checked as they pass.
      maximumFileSizeToCacheInBytes: 10_000_000,
      manifestTransforms: [(entries) => ({ manifest: entries.map(describe) })],
    },
    manifest: {
      name: 'Color Stack Match!',
      short_name: 'Color Stack',
      description: 'Race to stack six see-through dominoes so that their colours copy the card.',
      categories: ['games', 'kids'],
      start_url: './',
      scope: './',
      display: 'standalone',
      theme_color: '#1b1242',
      background_color: '#1b1242',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });
}
