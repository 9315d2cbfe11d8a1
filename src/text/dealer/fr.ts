import { counter } from '../language.js';
import type { DealerText } from './index.js';

const count = counter('fr');

export default {
  nextCard: 'Carte suivante',
  solution: 'Solution',
  nextKumi: 'Kumi suivant',
  laid: (step, kumi, cells) => `Étape ${step}, ${kumi} : ${cells.join(', ')}.`,
  fullScreen: 'Plein écran',
  emptyDeck: 'Ce paquet n’a pas encore de carte que l’on peut construire.',

  scores: 'Scores',
  tapToScore: 'Touche le nom de qui gagne la carte',
  holds: (name, cards) => `${name} : ${count(cards, 'carte', 'cartes')}.`,
  givePoint: 'En donner une de plus',
  takeBack: (name) => `Reprendre une carte à ${name}`,
  newMatch: 'Nouvelle partie',

  options: 'Cartes et joueurs',
  shuffle: 'Mélanger les cartes',
  scorers: 'Joueurs ou équipes',
  noScores: 'Sans score',
  cardsWin: (cards) => `On gagne avec ${count(cards, 'carte', 'cartes')}`,

  keyList: {
    forward: ['→, Page suiv.', 'Avancer : la carte, sa solution Kumi par Kumi, la carte suivante'],
    back: ['←, Page préc.', 'Reculer d’une étape'],
    next: ['N', 'Carte suivante, sans la solution'],
    score: ['1 – 8', 'Donner une carte à ce joueur'],
    undo: ['Z', 'Reprendre la dernière'],
    blank: ['B, .', 'Cacher ou montrer la carte'],
    describe: ['D', 'Entendre la carte'],
    menu: ['F, M, ?', 'Plein écran, cartes et joueurs, cette liste'],
  },
} satisfies DealerText;
