import { counter } from '../language.js';
import type { TogetherText } from './index.js';

const count = counter('fr');

export default {
  people: 'Nombre de personnes',
  how: 'Façon de jouer',
  ways: { together: 'Tous ensemble', turns: 'Chacun son tour' },
  about: {
    together: 'Pose l’écran à plat, tout le monde autour. Chacun a son tapis et son bouton.',
    turns:
      'Chacun son tour, c’est une variante, pas la course de la règle. Chacun construit la même carte contre la montre, sans que les autres regardent. La bonne annonce la plus rapide gagne la carte.',
  },
  tooSmall: (people) => `Cet écran est trop petit pour ${people} personnes à la fois.`,
  noTouch: 'Pour jouer tous ensemble, il faut un écran tactile.',
  nameOf: (who) => `${who} : nom (facultatif)`,
  nameTooLong: (most) => `Un nom a ${most} caractères au plus.`,
  cards: (cards) => count(cards, 'carte', 'cartes'),
  noSuchDeck: 'Ce paquet n’est pas enregistré sur cet appareil.',

  to: (name, message) => `${name} : ${message}`,
  giveUp: (name) => `Abandonner : ${name}`,

  turnOf: (name) => `À toi, ${name} !`,
  first: (name) => `${name} commence`,
  lookAway: 'Les autres ne regardent pas.',
  fastestTakes: 'La bonne annonce la plus rapide gagne la carte.',
  toBeat: (seconds) => `À battre : ${seconds} s`,
  rightIn: (name, seconds) => `${name} a réussi en ${seconds} s.`,
  passTo: (name) => `Passer à ${name}`,
  finish: (name) => `Finir : ${name}`,
} satisfies TogetherText;
