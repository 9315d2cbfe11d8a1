import type { SetUpText } from './index.js';

export default {
  source: {
    title: 'Origine des cartes',
    origins: { 'built-in': 'Du jeu', fresh: 'Inédites', own: 'Mes paquets' },
    deck: 'Paquet',
    deckName: (title, cards) => `${title} (${cards} ${cards < 2 ? 'carte' : 'cartes'})`,
    filled: (needed, missing) =>
      `Il faut ${needed} cartes pour cette partie : le jeu en ajoute ${missing}.`,
  },
  handicap: {
    playsAs: 'Joue comme',
    presets: { child: 'Enfant', 'grown-up': 'Adulte', expert: 'Expert' },
    about: {
      child: 'Contours sur la carte, et un second essai',
      'grown-up': 'Aucun',
      expert: 'Part 10 s plus tard',
    },
    title: 'Handicaps',
    outlines: 'Montrer le contour des Kumi sur la carte',
    forgive: 'Pardonner une erreur par manche',
    lock: 'Partir en retard, tapis verrouillé',
    none: 'Non',
    seconds: (seconds) => `${seconds} s`,
  },
} satisfies SetUpText;
