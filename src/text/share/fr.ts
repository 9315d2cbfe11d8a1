import type { ShareText } from './index.js';

export default {
  copied: 'Copié !',
  shared: 'Partagé !',
  reach: {
    network: 'Ne marche que sur ce réseau.',
    computer: 'Ne marche que sur cet ordinateur.',
  },
  byHand: 'Ce navigateur ne veut pas copier pour toi. Sélectionne ceci et copie-le :',
} satisfies ShareText;
