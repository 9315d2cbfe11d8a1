import { msg } from '@lingui/core/macro';

export const LEVEL_LABELS = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
  mixed: msg`Mixed`,
};

export const BOT_LABELS = {
  snail: msg({ message: 'Snail', context: 'bot' }),
  rabbit: msg({ message: 'Rabbit', context: 'bot' }),
  fox: msg({ message: 'Fox', context: 'bot' }),
  falcon: msg({ message: 'Falcon', context: 'bot' }),
};

export const KIND_LABELS = {
  expert: msg`Expert`,
  mystery: msg`Mystery`,
  memory: msg`Memory`,
};

export const IDEA_LABELS = {
  mixing: msg`Mixing`,
  chains: msg`Chains`,
  hidden: msg`Hidden stacks`,
  rings: msg`Rings`,
  mirrors: msg`Mirror traps`,
};

export const SET_LABELS = {
  classic: msg`Classic`,
  'two-tone': msg`Two-tone`,
};

export const COLOUR_LABELS = {
  M: msg`magenta`,
  C: msg`cyan`,
  Y: msg`yellow`,
  V: msg`violet`,
  G: msg`green`,
  O: msg`orange`,
};

export const VERDICT_LABELS = {
  correct: msg`Right`,
  overstacked: msg`Three deep`,
  incomplete: msg`Not all six`,
  mirrored: msg`Mirrored`,
  'wrong-colours': msg`Wrong colours`,
  'wrong-shape': msg`Wrong shape`,
};
