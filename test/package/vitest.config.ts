import { defineConfig } from 'vitest/config';

/** Apart from `npm test`, since it installs from the registry. */
export default defineConfig({
  test: { include: ['test/package/*.test.ts'], testTimeout: 180_000, hookTimeout: 1_200_000 },
});
