import { LANGUAGE_NAMES, type Language } from './language.js';

/** The blocks that Unicode keeps for scripts that run right to left. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/gu;

export const hasRightToLeft = (text: string): boolean => text.search(RIGHT_TO_LEFT) >= 0;
const hasLeftToRight = (text: string): boolean => /\p{L}/u.test(text.replace(RIGHT_TO_LEFT, ''));

/** A language runs as its own name does. */
export function directionOf(language: Language): 'ltr' | 'rtl' {
  return hasRightToLeft(LANGUAGE_NAMES[language]) ? 'rtl' : 'ltr';
}

/**
 * Text for use inside a sentence. If it runs the other way it is fenced off, or it would reorder the
 * words and numbers beside it. A phrase that has such a fence inside it is safe already.
 */
export function fenced(text: string, sentence: Language): string {
  const runsOtherWay = directionOf(sentence) === 'rtl' ? hasLeftToRight : hasRightToLeft;
  return runsOtherWay(text) && !text.includes('\u2068') ? `\u2068${text}\u2069` : text;
}

/** For a voice or a terminal, which may stumble on the fences. */
export function unfenced(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}

/** Signs that have no direction of their own, as emoji have none, held in order in plain text. */
export function leftToRight(signs: string, sentence: Language): string {
  return directionOf(sentence) === 'rtl' ? `\u2066${signs}\u2069` : signs;
}
