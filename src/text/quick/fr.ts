import type { QuickText } from './index.js';

export default {
  title: 'Course express',
  about: 'Contre des gens en ligne, ou un robot',
  looking: 'On cherche des joueurs…',
  here: (people) => `${people} joueurs sont là`,
  startsIn: (seconds) => `Départ dans ${seconds} s`,
  starting: 'La course va commencer',
  freeSeat: 'Place libre',
  you: 'Toi',
  bot: (name) => `${name} (robot)`,
  botIfAlone: 'Si personne ne vient, tu affrontes un robot qui va à ton rythme.',
  safe: 'Le jeu invente tous les noms, et personne ne peut écrire.',
  cancel: 'Annuler',
  nextCard: 'La carte suivante arrive',
  timeUp: 'Temps écoulé : personne n’a trouvé',
  again: 'Nouvelle course',
  alone: 'Les autres sont partis.',
  idle: 'Tu n’as pas joué pendant deux manches : ta place a été libérée.',
  missed: 'Cette course a commencé sans toi.',
  over: 'Cette course est terminée.',
  off: 'La course express est désactivée sur ce serveur.',
  tooMany: (minutes) =>
    `Trop de courses ont été lancées depuis ce réseau. Réessaie dans ${minutes} min.`,
} satisfies QuickText;
