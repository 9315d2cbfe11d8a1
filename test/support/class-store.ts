import { afterEach, vi } from 'vitest';
import type { Database } from '../../src/server/store/store.js';
import { testEdits } from './class-store/edits.js';
import { testLifetime } from './class-store/lifetime.js';
import { testResults } from './class-store/results.js';

/** What classes must do on any database. `connect` leads to one that is empty before each test. */
export function testClasses(connect: () => Database): void {
  afterEach(() => void vi.useRealTimers());
  testEdits(connect);
  testResults(connect);
  testLifetime(connect);
}
