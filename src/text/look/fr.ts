import type { LookText } from './index.js';

export default {
  title: 'Animal et couleur',
  face: 'Animal',
  colour: 'Couleur',
  colours: {
    coral: 'Corail',
    mint: 'Menthe',
    lilac: 'Lilas',
    sand: 'Sable',
    denim: 'Bleuet',
    olive: 'Olive',
  },
} satisfies LookText;
