import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { compress } from './scripts/compress.js';
import { pwa } from './scripts/pwa.js';

/** The page. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [preact(), pwa(), compress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
  },
});
