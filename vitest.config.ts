import { defineConfig } from 'vitest/config';
import { messages } from './scripts/messages/plugin.js';

export default defineConfig({
  plugins: [messages()],
  test: {
    include: ['src/**/*.test.ts', 'test/{node,release}/**/*.test.ts'],
    // Many tests wait on a server or a command, so a third worker pays even on two cores.
    maxWorkers: 3,
    isolate: false,
    setupFiles: ['test/support/fresh-start.ts', 'test/support/seed.ts'],
    // Or a slow machine could let the reservations of a crowd that joins at once run out.
    env: { COLYSEUS_SEAT_RESERVATION_TIME: '180' },
    // Only a guard against hanging: no test depends on the machine's speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
