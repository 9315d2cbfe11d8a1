import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { compress } from './scripts/compress.js';

/** The page. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [preact(), compress()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 1000,
    modulePreload: { polyfill: false },
  },
});
