import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';

/** The page. */
export default defineConfig({
  root: 'src/web',
  base: './',
  plugins: [preact()],
  build: { outDir: '../../dist/web', emptyOutDir: true, modulePreload: { polyfill: false } },
});
