import { spawnSync } from 'node:child_process';
import { KUMI } from './server.js';

/** Runs the built command to its end. */
export function kumi(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [KUMI, ...args], {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
