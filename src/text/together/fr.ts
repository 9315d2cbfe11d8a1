import type { TogetherText } from './index.js';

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
  waitForAll: 'Attendre tout le monde, une minute au plus',
  owner: 'Ses résultats comptent dans les progrès de cet appareil.',
  noTouch: 'Pour jouer tous ensemble, il faut un écran tactile.',

  giveUp: (name) => `Abandonner : ${name}`,

  turnOf: (name) => `À toi, ${name} !`,
  lookAway: 'Les autres ne regardent pas.',
  fastestTakes: 'La bonne annonce la plus rapide gagne la carte.',
  toBeat: (seconds) => `À battre : ${seconds} s`,
  rightIn: (name, seconds) => `${name} a réussi en ${seconds} s.`,
  passTo: (name) => `Passer à ${name}`,
  finish: (name) => `Finir : ${name}`,
} satisfies TogetherText;
