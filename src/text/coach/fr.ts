import type en from './en.js';

export default {
  lay: 'Copie la carte\u00a0! Glisse un Kumi sur le tapis.',
  turn: 'Pour tourner un Kumi, touche-le.',
  mix: 'Superpose deux Kumi\u00a0: les couleurs se mélangent\u00a0!',
  six: 'Pose les six Kumi, puis annonce.',
  call: 'C’est comme la carte\u00a0? Appuie sur «\u00a0Kumi Kumi!\u00a0»',
  spoken: 'Ou choisis un Kumi, puis deux cases voisines.',
} satisfies typeof en;
