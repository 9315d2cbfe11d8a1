import { counter } from '../language.js';
import type { PrintingText } from './index.js';

const count = counter('fr');

export default {
  intro: 'Crée un PDF du jeu, imprime-le et découpe-le.',
  leftOut: (cards) =>
    `${count(cards, 'carte impossible à construire ne sera pas imprimée', 'cartes impossibles à construire ne seront pas imprimées')}.`,
  parts: 'Quoi imprimer',
  about: {
    cards: 'À découper dans du papier épais',
    rules: 'Une page, avec des images',
    cloths: 'Un par personne',
    worksheet: 'En noir et blanc, sans film',
    answers: 'Une solution par carte',
    packs: 'Prends un film fait pour ton imprimante',
  },
  how: 'Comment l’imprimer',
  paper: 'Papier',
  papers: { a4: 'A4', letter: 'Lettre US' },
  packs: 'Lots de Kumi, et tapis',
  packsNote: 'Un par personne',
  cellSize: 'Taille des cases, en mm',
  cellSizeNote: 'La largeur d’un Kumi',
  less: (what) => `${what}\u00a0: moins`,
  more: (what) => `${what}\u00a0: plus`,
  backs: 'Dos des cartes, en recto verso',

  make: 'Télécharger le PDF',
  stop: 'Arrêter',
  loading: 'Préparation…',
  drawing: 'Dessin des pages…',
  page: (done, total) => `Page ${done} sur ${total}`,
  made: 'Ton PDF est prêt',
  ready: 'Ton PDF est dans tes téléchargements',
  actualSize: 'Imprime-le à 100\u00a0% (taille réelle).',
  pages: (first, last) => (first === last ? `Page ${first}` : `Pages ${first} à ${last}`),
  twoSided: (part) => `${part}, en recto verso`,
  warnings: 'Certains noms ne sont pas imprimés tels quels',
  noParts: 'Choisis au moins une chose à imprimer.',
  noCards: 'Ce paquet n’a pas encore de carte à imprimer.',
  offline: 'Il faut une connexion pour imprimer. Connecte-toi, puis réessaie.',
  failed: 'Le PDF n’a pas pu être créé. Réessaie avec moins de choses à imprimer.',
  retry: 'Réessayer',
} satisfies PrintingText;
