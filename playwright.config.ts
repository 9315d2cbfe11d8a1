import { defineConfig } from '@playwright/test';
import { findShell, QUIET_FLAGS } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test',
  testMatch: ['browser/**/*.{spec,test}.ts', 'release/*.spec.ts'],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hanging: no test depends on the machine's speed.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: { executablePath: findShell(), args: [...QUIET_FLAGS, '--disable-gpu'] },
    viewport: { width: 360, height: 560 },
    locale: 'en-GB',
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
});
