import type { KindsText } from './index.js';

export default {
  title: 'Variante',
  none: 'Aucune',
  about: {
    none: 'Le jeu avec ses règles de base.',
    expert: 'Des cartes bicolores difficiles : une seule solution, et des pièges en route.',
    mystery: 'Un « ? » cache des couleurs. Déduis-les des Kumi qui te restent.',
    memory: 'La carte se retourne après 8 secondes. La revoir bloque le tapis.',
  },
  classicDeck: 'Les cartes Expert sont bicolores : ce paquet classique se joue tel quel.',
  few: (kind, has) =>
    has === 0
      ? `Aucune carte de ce paquet ne convient à la variante ${kind}.`
      : `Ce paquet n’a que ${has} ${has < 2 ? 'carte' : 'cartes'} pour la variante ${kind}.`,
  leftOut: (kind) => `Les cartes qui ne conviennent pas à la variante ${kind} sont écartées.`,
  memory: {
    fuse: (seconds) => `Retournée dans ${seconds} s`,
    down: 'La carte est face cachée.',
    howToLook: 'Maintiens L, ou active « Revoir la carte », pour la revoir.',
    hold: 'Maintiens pour voir',
    remember: 'Souviens-toi !',
    look: 'Revoir la carte',
  },
  ownPace: 'Réglés avant chaque partie sur tes derniers temps. Ils ne regardent pas ton tapis.',
} satisfies KindsText;
