import { msg } from '@lingui/core/macro';

/** Apart from the chapters' names, which home needs before the first card. */
export const CHAPTER_LESSONS = {
  'first-steps': msg`Lay your Kumi side by side to copy the card.`,
  mixing: msg`Where two Kumi cross, a new colour appears.`,
  chains: msg`A Kumi can cross one Kumi at each end.`,
  hidden: msg`A Kumi can hide on its own colour.`,
  rings: msg`A chain can go round and meet its own tail.`,
  mirrors: msg`You may turn the picture, but its mirror image is wrong.`,
  mystery: msg`Build what you see. The Kumi left over tell you the rest.`,
  'two-tone': msg`These Kumi can have a different colour at each end.`,
  memory: msg`Look well: the card soon turns face down.`,
  expert: msg`Only one way works. Be ready to take a Kumi back.`,
};
