import { counter } from '../language.js';
import type { ReportText } from './index.js';

const count = counter('fr');

export default {
  title: 'Bilan de la fête',
  all: 'Bilans des fêtes',
  none: 'Quand tu organises une fête, son bilan est gardé ici.',
  private: 'Les bilans restent dans ce navigateur seulement, jusqu’à ce que tu les supprimes.',
  missing: 'Ce bilan n’est pas dans ce navigateur. Il reste sur l’appareil de l’hôte.',
  unreadable: 'Ce navigateur refuse d’ouvrir les bilans.',
  newer: 'Ce bilan vient d’une version plus récente du jeu. Recharge la page.',
  print: 'Imprimer',
  delete: 'Supprimer',
  deleteWarning: 'Le bilan sera supprimé pour de bon.',
  keep: 'Le garder',

  findings: 'Qui a besoin d’aide, et pour quoi',
  noFindings: 'Personne n’a fait deux fois le même genre d’erreur.',
  aboutFindings: 'Seul ce qui est arrivé au moins deux fois figure ici.',
  mirror: (calls) => `Construit en miroir (${calls} annonces).`,
  hiddenStack: (calls) => `Ne voit pas les superpositions cachées (${calls} annonces).`,
  colours: (one, other, calls) => `Confond ${one} et ${other} (${calls} annonces).`,
  unbuilt: (missed, there) => `N’a pas fini ${missed} cartes sur ${there}.`,

  hardest: 'Les cartes les plus difficiles',
  card: (number) => `Carte ${number}`,
  builtBy: (built, there) => `Réussie par ${built} sur ${there}`,
  median: (time) => `Temps médian\u202f: ${time}`,

  grid: 'Chaque joueur, chaque carte',
  cards: (from, to) => (from === to ? `Carte ${from}` : `Cartes ${from} à ${to}`),
  player: 'Joueur',
  built: 'Réussies',
  points: 'Points',
  results: { correct: 'Réussie', 'gave-up': 'Abandon', unfinished: 'Pas finie', absent: 'Absence' },
  inSeconds: 'Réussie, avec le temps en secondes',
  wrongCalls: 'Annonces fausses',
  aboutReplay: 'Appuie sur un nom pour revoir ses cartes.',
  replayOf: (name) => `Revoir\u202f: ${name}`,
  size: (players, cards) =>
    `${count(players, 'joueur', 'joueurs')}, ${count(cards, 'carte', 'cartes')}`,
} satisfies ReportText;
