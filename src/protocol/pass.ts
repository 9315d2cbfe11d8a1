import { CODE_LETTERS } from './code.js';

/** 66 bits, in the letters of a room's code. Nobody can guess one, so no limit has to hide them. */
export const PASS_LENGTH = 16;

export const PASS = new RegExp(`^[${CODE_LETTERS}]{${PASS_LENGTH}}$`);

/** As many as a join carries. A player has one for each class. */
export const MAX_PASSES = 50;

/** In groups of four, for typing. */
export function formatPass(pass: string): string {
  return pass.replace(/.{4}(?=.)/g, '$& ');
}
