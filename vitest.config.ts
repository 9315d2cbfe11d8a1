import { defineConfig } from 'vitest/config';
import { messages } from './scripts/messages/plugin.js';

export default defineConfig({
  plugins: [messages()],
  test: {
    include: ['src/**/*.test.ts', 'test/{node,release}/**/*.test.ts'],
    // Many tests wait on a server or a command, so a second worker pays even on two cores.
    maxWorkers: 2,
    setupFiles: ['test/support/seed.ts'],
    // Only a guard against hanging: no test depends on the machine's speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
