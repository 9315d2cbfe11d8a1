import type { HallsText } from './index.js';

export default {
  setup: 'Choisis tes adversaires et tes cartes',
  practice: 'Une carte à la fois, avec des indices',
  sprint: 'Combien de cartes en trois minutes ?',
  journey: 'Apprends tout, de ta première carte au niveau expert',
  room: 'Invite jusqu’à trois amis par un lien',
  party: 'Une classe ou une grande famille, jusqu’à 100',
  reports: 'Qui a besoin d’aide, et pour quoi',
  join: 'Tape le code qu’on t’a donné',
  together: 'Une tablette à partager, ou chacun son tour',
  rules: 'Comment jouer, et ce qui est permis',
  progress: 'Temps, victoires, et un fichier pour les garder',
  workshop: 'Crée tes cartes et tes paquets',
  print: 'Des cartes et des Kumi pour une vraie table',
  dealer: 'De grandes cartes, pour de vraies pièces ou une classe',
} satisfies HallsText;
