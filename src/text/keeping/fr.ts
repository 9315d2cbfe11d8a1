import type { KeepingText } from './index.js';

export default {
  mayBeErased:
    'Ce navigateur peut effacer tes paquets et tes progrès après une semaine sans visite.',
  saveCopy: 'Garder une copie',
} satisfies KeepingText;
