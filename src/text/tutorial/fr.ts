import type en from './en.js';

export default {
  lessons: {
    place: 'Copions la carte ! Glisse un Kumi sur le tapis.',
    turn: 'Touche le Kumi pour le tourner.',
    mix: 'Croise deux Kumi : les couleurs se mélangent !',
    copy: 'Bravo ! Continue à copier la carte.',
    own: 'Ça marche aussi ! Touche un Kumi pour le tourner.',
    limit: 'Encore un ! Peut-il aller sur deux autres ? Essaie.',
    hide: 'Non, deux au plus ! Cache-le sur sa couleur.',
    call: 'Les six sont posés. Crie « Kumi Kumi! »',
  },
  again: 'Pas tout à fait. Réessaie !',
  step: (step, of) => `Étape ${step} sur ${of}.`,
  choose: {
    lay: (kumi, first, second) => `Choisis un ${kumi}, puis ${first}, puis ${second}.`,
    turn: (cell) => `Choisis ${cell}.`,
  },
  keys: {
    lay: (digit) => `Touches\u00a0: ${digit}, puis Entrée.`,
    one: (key) => `Touche\u00a0: ${key}.`,
  },
  skip: 'Passer',
  won: 'Tu gagnes la carte !',
  skipped: 'On joue ?',
  race: 'Dans une partie, tout le monde construit en même temps. Gagne trois cartes avant les autres !',
  replay: 'Recommencer',
} satisfies typeof en;
