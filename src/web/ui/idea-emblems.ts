import type { Idea } from '../../cards/ideas.js';

/** Each idea's picture, for an `Emblem`. */
export const IDEA_EMBLEMS: Record<Idea, string> = {
  mixing: 'MVC',
  chains: 'MV./.GY',
  hidden: 'CCC',
  rings: 'GV/OO',
  mirrors: 'M...M/MC.CM',
  mystery: 'VVV/..V/.VV/.../.V.',
  'two-tone': 'MC/../CY',
  memory: '.YYY./YYVYY/.YYY.',
  expert: '..O./OOOO/..O.',
};
