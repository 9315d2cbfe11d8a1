// A pass that the server did not know, on its way back to Join so that one letter can be mended.
import { formatPass } from '../../../protocol/pass.js';

let mistyped = '';

export function noteMistyped(pass: string): void {
  mistyped = formatPass(pass);
}

/** Gives it once, so that the next child at the device does not find it. */
export function takeMistyped(): string {
  const pass = mistyped;
  mistyped = '';
  return pass;
}
