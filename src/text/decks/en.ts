import { counter } from '../language.js';

const count = counter('en');

export default {
  tooSmall: (has: number, needed: number): string =>
    `This match needs ${needed} cards, and the deck has ${has} to play.`,
  fillUp: (missing: number): string =>
    `Fill up with ${count(missing, 'built-in card', 'built-in cards')}`,
};
