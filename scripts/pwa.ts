import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Writes the web app manifest, and the service worker with the list of files that it keeps. */
export function pwa(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'platform/offline',
    filename: 'worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
    injectManifest: {
      // Not every browser runs a worker that is a module.
      rollupFormat: 'iife',
      globPatterns: ['**/*'],
      globIgnores: ['**/pdf-*', 'preview.jpg', '**/*.{br,gz,webmanifest}'],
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
