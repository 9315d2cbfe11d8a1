import { afterAll } from 'vitest';
import { openStage } from './open-stage.js';

/** A stage that closes after the file's tests. One a file. */
export async function stage(env: Record<string, string> = {}) {
  const opened = await openStage(env);
  afterAll(opened.close);
  return opened;
}
