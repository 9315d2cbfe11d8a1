import { counter } from '../language.js';
import type { ProgressText } from './index.js';

const count = counter('fr');

export default {
  empty: {
    heading: 'Ta première carte t’attend',
    about: 'Construis une carte, et tu retrouveras ici tes temps, tes victoires et tes étoiles.',
  },
  totals: {
    solves: 'Cartes réussies',
    accuracy: 'Annonces justes',
    matches: 'Parties gagnées',
    rounds: 'Manches gagnées',
    streak: 'Jours de suite',
    stars: 'Étoiles',
  },
  outOf: (part, whole) => `${part} sur ${whole}`,
  played: (total) => `sur ${total}`,
  longest: (days) => `record\u00a0: ${count(days, 'jour', 'jours')}`,
  onCards: (cards) => `sur ${count(cards, 'carte', 'cartes')}`,

  times: 'Tes temps',
  level: 'Niveau',
  best: 'Record',
  lately: 'Récent',
  none: 'pas encore',
  seconds: (seconds) => `${seconds}\u00a0s`,
  timesNote: (cards) =>
    `«\u00a0Récent\u00a0» est ton temps habituel sur tes ${cards} dernières cartes. Les temps avec indices ne comptent pas.`,
  sprint: (cards) => `Meilleur sprint\u00a0: ${count(cards, 'carte', 'cartes')}`,

  chart: {
    heading: 'De plus en plus vite\u00a0?',
    tooFew: 'Réussis deux cartes de ce niveau sans indice, et ta courbe apparaîtra ici.',
    picture: (cards) => `La courbe de tes temps sur les ${cards} dernières cartes`,
    faster: (from, to) => `Tu accélères\u00a0: de ${from} à ${to}\u00a0!`,
    steady: (time) => `Tu gardes le rythme, autour de ${time}.`,
    slower: (from, to) => `Environ ${to} ces temps-ci, contre ${from} avant.`,
    key: 'Chaque point est une carte. Plus il est bas, plus tu as été rapide.',
    list: 'Voir la liste des temps',
  },

  file: {
    heading: 'Garde une copie',
    about:
      'Tes progrès et tes paquets ne sont gardés que dans ce navigateur. Exporte-les dans un fichier pour en avoir une copie, ou pour les importer sur un autre appareil. Un import s’ajoute à ce qui est déjà là.',
    export: 'Exporter',
    import: 'Importer',
    exported: (name) => `Tu trouveras ${name} dans tes téléchargements.`,
    imported: 'C’est importé\u00a0! Le contenu du fichier s’ajoute au tien.',
    nothingNew: 'Tout ce que contient ce fichier est déjà là.',
    unsaved: 'C’est importé, mais ce navigateur n’a pas pu l’enregistrer. Garde le fichier\u00a0!',
    faults: {
      'not-progress': 'Ce n’est pas un fichier de progrès de ce jeu.',
      damaged: 'Ce fichier est abîmé ou incomplet. Essaie de l’exporter à nouveau.',
      'too-large': 'Ce fichier est trop gros pour être importé.',
      newer: 'Ce fichier vient d’une version plus récente du jeu. Recharge la page, puis réessaie.',
      unopened: 'Impossible d’ouvrir ce fichier.',
    },
    unchanged: 'Rien n’a été modifié.',
  },
} satisfies ProgressText;
