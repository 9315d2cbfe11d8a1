import type { CardState } from './work.js';

export const EMBLEMS = {
  /** A house. */
  homework: '..V../.VVV./VVVVV/OOCOO/OOCOO',
  done: '....G/...GG/G.GG./GGG../.G...',
  /** An envelope. */
  waiting: 'VCCCV/CVCVC/CCMCC/CCCCC',
  pass: 'VVVVV/VYVCV/VYVMV/VVVVV',
};

/** What has become of a finished card, for a child who cannot read. */
export const STATE_ICONS: Record<Exclude<CardState, 'to-do'>, string> = {
  arrived: 'check',
  waiting: 'M7 4h10M7 20h10M8 4c0 8 8 8 8 16M16 4c0 8-8 8-8 16',
  refused: 'close',
};
