import { defineConfig } from 'vite';
import { messages } from './scripts/messages/plugin.js';

/** The library and the `kumi` command. Dependencies stay outside the bundle. */
export default defineConfig({
  plugins: [messages()],
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/node',
    emptyOutDir: true,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: 'src/index.ts', kumi: 'src/cli/kumi.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
