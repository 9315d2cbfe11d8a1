import { counter } from '../language.js';
import type { DecksText } from './index.js';

const count = counter('fr');

export default {
  tooSmall: (has, needed) =>
    `Il faut ${needed} cartes pour cette partie, et le paquet en a ${has} à jouer.`,
  fillUp: (missing) => `Compléter avec ${count(missing, 'carte', 'cartes')} du jeu`,
} satisfies DecksText;
