import { defineConfig } from '@playwright/test';
import { findShell, QUIET_FLAGS } from './scripts/chromium.js';

/** Matched against a test's file, title and tags. */
const JOURNEYS = [/@journey/, /release.\S+\.spec\.ts/, /budget\.spec\.ts/];

export default defineConfig({
  testDir: 'test',
  testMatch: ['browser/*.spec.ts', 'release/*.spec.ts'],
  projects: [
    // `npm test`: one game in each way to play, what releases stored, and the first card's size.
    { name: 'journeys', grep: JOURNEYS },
    // `npm run test:more`: all the rest.
    { name: 'details', grepInvert: JOURNEYS },
  ],
  fullyParallel: true,
  // One more than two cores have, since a test often waits for a frame or a socket.
  workers: 3,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against hanging: no test depends on the machine's speed.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: {
      executablePath: findShell(),
      args: [
        ...QUIET_FLAGS,
        '--disable-gpu',
        '--disable-audio-output',
        // A name on a LAN, where a page has no secure context.
        '--host-resolver-rules=MAP kitchen.local 127.0.0.1',
      ],
    },
    viewport: { width: 360, height: 560 },
    locale: 'en-GB',
    // Without a GPU, animations take much of the time. The tests that need them turn them on.
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 30_000,
  },
});
