import { msg } from '@lingui/core/macro';
import type { Reaction } from '../../protocol/room.js';

export const REACTION_LABELS = {
  hello: msg`Hello!`,
  bravo: msg`Well done!`,
  wow: msg`Wow!`,
  oops: msg`Oops!`,
  laugh: msg`Ha ha!`,
  again: msg`Again!`,
};

export const REACTION_EMOJI: Record<Reaction, string> = {
  hello: '👋',
  bravo: '👏',
  wow: '😮',
  oops: '🙈',
  laugh: '😄',
  again: '🔁',
};
