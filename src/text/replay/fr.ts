import type { ReplayText } from './index.js';

export default {
  round: (number, of) => `Manche ${number} sur ${of}`,
  earlier: 'Manche précédente',
  later: 'Manche suivante',
  play: 'Lecture',
  pause: 'Pause',
  time: 'Moment de la manche',
  speed: 'Vitesse',
  calls: (name, verdict) => `${name}\u00a0: «\u00a0Kumi Kumi!\u00a0» ${verdict}.`,
} satisfies ReplayText;
