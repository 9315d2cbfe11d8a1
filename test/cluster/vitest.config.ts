import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.js';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/cluster/*.test.ts', 'src/server/store/store.test.ts'],
    globalSetup: ['test/cluster/setup.ts'],
    // The tests spend their time waiting for countdowns and for silence.
    maxConcurrency: 3,
    reporters: ['verbose'],
  },
});
