import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Idea } from '../../../cards/ideas.js';
import type { Verdict } from '../../../rules/judge.js';

/** What a teacher does in a lesson. Each `card` is a number among the lesson's cards, from 1. */
export interface Plan {
  /** Goes with the idea's `LessonPicture`. */
  readonly show: MessageDescriptor;
  readonly ask: {
    readonly card: number;
    readonly question: MessageDescriptor;
    readonly answer: MessageDescriptor;
  };
  readonly mistake: {
    readonly card: number;
    readonly layout: string;
    readonly verdict: Verdict;
    readonly text: MessageDescriptor;
    /** What to say to the pupil who made it. */
    readonly help: MessageDescriptor;
  };
}

export const PLANS: Record<Idea, Plan> = {
  mixing: {
    show: msg`Lay one end of a cyan Kumi on a magenta one. The square that they share turns violet. Then cross each of them with yellow, for green and orange.`,
    ask: {
      card: 2,
      question: msg`“This card has two violet squares, but no Kumi is violet. How will you make them?”`,
      answer: msg`With magenta and cyan on the same squares. Either may lie on top.`,
    },
    mistake: {
      card: 2,
      layout: 'M:b1-c1 C:a2-b2 C:c2-d2 Y:b3-c3 Y:b4-c4',
      verdict: 'incomplete',
      text: msg`The shape is filled with nothing crossed, so the violet squares stay cyan and a magenta Kumi is left over.`,
      help: msg`“Which squares are not the card’s colour yet?”`,
    },
  },
  chains: {
    show: msg`Cross a cyan Kumi with magenta at one end and yellow at the other. No cyan is left in sight: one half has turned violet, the other green.`,
    ask: {
      card: 1,
      question: msg`“How can one magenta Kumi make both orange squares, with yellow showing at each end?”`,
      answer: msg`The two yellow Kumi lie end to end, and the magenta one lies across the join.`,
    },
    mistake: {
      card: 1,
      layout: 'M:b2-c2 M:b4-c4 C:b1-c1 C:b3-c3 Y:b4-c4 Y:d4-e4',
      verdict: 'wrong-shape',
      text: msg`A whole yellow Kumi goes on the magenta one. That makes the orange, but the other yellow cannot reach both ends.`,
      help: msg`“What if you slide the yellow along by one square?”`,
    },
  },
  hidden: {
    show: msg`Slide one magenta Kumi halfway onto the other. Two Kumi now cover three squares. The middle one looks darker, but a card shows it as plain magenta.`,
    ask: {
      card: 1,
      question: msg`“Six Kumi have 12 halves. This card has 11 squares, and none is mixed. Where is the last half?”`,
      answer: msg`In the middle of the yellow row, where the two yellow Kumi share a square.`,
    },
    mistake: {
      card: 1,
      layout: 'M:a1-b1 M:d1-e1 C:a3-b3 C:d3-e3 Y:b2-c2 Y:d2-e2',
      verdict: 'wrong-shape',
      text: msg`The yellow Kumi lie end to end, so the row of three has become a row of four.`,
      help: msg`“Count the yellow squares on the card, then on your cloth.”`,
    },
  },
  rings: {
    show: msg`Lay a cyan and a magenta Kumi side by side, then a yellow one across each end. Four Kumi cover only four squares, and every square is two deep.`,
    ask: {
      card: 1,
      question: msg`“Yellow, green, violet and orange make a block of four squares. How many Kumi lie in it?”`,
      answer: msg`Four, one along each side: two yellow, a cyan and a magenta.`,
    },
    mistake: {
      card: 1,
      layout: 'M:a3-b3 M:c3-d3 C:d1-d2 Y:a2-b2 C:b2-b3 Y:b2-a2',
      verdict: 'overstacked',
      text: msg`The last yellow Kumi is piled on the first, so three lie on the green square and the ring stays open. A screen refuses that move.`,
      help: msg`“Which side of the block has no Kumi along it?”`,
    },
  },
  mirrors: {
    show: msg`Build a step from a cyan and a yellow Kumi, beside its mirror image. Turn your step round, a quarter at a time. The two never match.`,
    ask: {
      card: 1,
      question: msg`“Can you turn this card until it looks like its reflection in a mirror?”`,
      answer: msg`No. However you turn it, its four arms go round the same way. In a mirror they go round the other way.`,
    },
    mistake: {
      card: 1,
      layout: 'M:a1-b1 M:c4-d4 C:d1-d2 C:a3-a4 Y:b2-c2 Y:b3-c3',
      verdict: 'mirrored',
      text: msg`Every colour has the right neighbours, but left and right have changed places.`,
      help: msg`“Find the top magenta arm. Does it point left or right?”`,
    },
  },
  mystery: {
    show: msg`Cross a magenta and a yellow Kumi at a corner, and cover that square. Half of each is still in sight, so the covered square must be orange.`,
    ask: {
      card: 2,
      question: msg`“Build all that you can see. Which Kumi is left, and so what is under the covers?”`,
      answer: msg`A yellow one is left, so both covered squares are yellow.`,
    },
    mistake: {
      card: 3,
      layout: 'M:b1-c1 M:b2-c2 C:b3-b4 C:c3-c4 Y:a3-b3 Y:c3-d3',
      verdict: 'wrong-colours',
      text: msg`The covered squares are guessed first, as cyan. No cyan is then left for the top row.`,
      help: msg`“Leave the covers until last. What do you have left?”`,
    },
  },
  'two-tone': {
    show: msg`Lay out the two-tone pack: three Kumi of one colour, and three of two colours. Turn one of those end for end, and its colours change places.`,
    ask: {
      card: 1,
      question: msg`“There are four magenta squares, but only one Kumi is all magenta. Where do the other two come from?”`,
      answer: msg`From one end of the magenta and cyan Kumi, and one end of the magenta and yellow.`,
    },
    mistake: {
      card: 1,
      layout: 'M:a3-b3 C:b1-c1 Y:b2-c2 MC:d3-d4 CY:b4-a4 MY:c3-c4',
      verdict: 'wrong-colours',
      text: msg`The cyan and yellow Kumi is in the right place, but the wrong way round.`,
      help: msg`“Check both ends of each Kumi against the card.”`,
    },
  },
  memory: {
    show: msg`Show a small pattern, and say it aloud: “yellow, a green corner, cyan below”. Hide it after eight seconds, and build it from the words.`,
    ask: {
      card: 1,
      question: msg`“How would you say this card in a few words, so as to remember it?”`,
      answer: msg`Any words for both shape and colours, such as “a gate with orange corners and cyan feet”.`,
    },
    mistake: {
      card: 1,
      layout: 'M:a1-b1 M:c1-d1 C:a1-a2 C:d1-d2 Y:a3-a4 Y:d3-d4',
      verdict: 'wrong-colours',
      text: msg`The shape is remembered, but cyan and yellow have changed places, so the corners are violet.`,
      help: msg`“Look again, and say the colours from top to bottom.”`,
    },
  },
  expert: {
    show: msg`With the two-tone pack, start at a square that has only one neighbour. Try a Kumi that fits there. If the rest cannot be built, take it back and try another.`,
    ask: {
      card: 1,
      question: msg`“Which Kumi could cover the yellow square at the top right?”`,
      answer: msg`Its neighbour is violet, so cyan and yellow, or magenta and yellow. Only the first lets you finish.`,
    },
    mistake: {
      card: 1,
      layout: 'MY:c1-d1 MC:a1-b1 Y:b1-b2 C:b2-b3 M:c1-c2 CY:b3-c3',
      verdict: 'wrong-colours',
      text: msg`The magenta and yellow Kumi seems to fit at the top right, so it is never taken back. Both violet squares end up wrong.`,
      help: msg`“Where did you have a choice? Try the other Kumi there.”`,
    },
  },
};
