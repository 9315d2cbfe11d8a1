import { mirror, turnsOf, type Pattern } from '../rules/pattern.js';

/** One pattern that stands for all the turns and mirror images of a pattern. */
export function likenessOf(pattern: Pattern): Pattern {
  return [...turnsOf(pattern), ...turnsOf(mirror(pattern))].reduce((a, b) => (b < a ? b : a));
}
