import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

export interface Passage {
  readonly heading: MessageDescriptor;
  readonly text: MessageDescriptor;
}

/**
 * The rules as both the paper sheet and the page tell them. The keys of `captions` are the names of
 * the pictures in `art/examples.ts`.
 */
export const RULES = {
  title: msg`How to play`,
  players: msg`2 to 4 players`,
  goal: msg`Stack your six see-through Kumi to copy the Theme card. Be the first to win three cards!`,
  round: {
    heading: msg`A round`,
    steps: {
      turn: {
        heading: msg`Turn over a card`,
        text: msg`Everyone starts at once, on an empty cloth.`,
      },
      build: {
        heading: msg`Build it, fast`,
        text: msg`Copy its shape and colours with all six Kumi.`,
      },
      call: {
        heading: msg`Call “Kumi Kumi!”`,
        text: msg`Touch the card. Then your cloth is checked.`,
      },
    },
    right: {
      heading: msg`Right?`,
      text: msg`You win the card, and you turn over the next one.`,
    },
    wrong: {
      heading: msg`Wrong?`,
      text: msg`You are set aside until the next round. The others race on.`,
    },
  },
  mixing: {
    heading: msg`Mixing colours`,
    text: msg`Where two Kumi cross, their colours mix. Either one can go on top.`,
  },
  stacking: {
    heading: msg`Stacking`,
    text: msg`Use all six Kumi, pointing any way you like. Never put more than two on one square.`,
  },
  matching: {
    heading: msg`Matching the card`,
    text: msg`Build anywhere on your cloth. If there are several ways to do it, they all count.`,
  },
  captions: {
    chain: msg`Each half can cross a different Kumi.`,
    doubled: msg`A colour on itself is still that colour.`,
    overstacked: msg`Three on one square is too many.`,
    card: msg({ message: 'The card', context: 'caption' }),
    turned: msg`Turned round is right.`,
    mirrored: msg`A mirror image is wrong.`,
  },
  questions: {
    heading: msg`Questions`,
    spare: {
      question: msg`My colours match, but I have a Kumi left. What now?`,
      answer: msg`All six must be used. Hide it on its own colour: the card does not show that.`,
    },
    last: {
      question: msg`Everyone else is set aside. Do I win the card?`,
      answer: msg`Not yet! You still have to build it.`,
    },
    nobody: {
      question: msg`What if nobody gets it right?`,
      answer: msg`The card goes under the deck, and the same player turns over another.`,
    },
    marks: {
      question: msg`What are the little marks for?`,
      answer: msg`They name the colours: a dot for magenta, a ring for cyan, corner ticks for yellow. They add up when colours mix.`,
    },
  },
};
