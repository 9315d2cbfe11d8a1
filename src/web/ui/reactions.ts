import type { Reaction } from '../../protocol/room.js';

export const REACTION_EMOJI: Record<Reaction, string> = {
  hello: '👋',
  bravo: '👏',
  wow: '😮',
  oops: '🙈',
  laugh: '😄',
  again: '🔁',
};
