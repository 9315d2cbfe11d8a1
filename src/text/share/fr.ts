import type { ShareText } from './index.js';

export default {
  copied: 'Copié !',
  shared: 'Partagé !',
  byHand: 'Ce navigateur ne veut pas copier pour toi. Sélectionne ceci et copie-le :',
} satisfies ShareText;
