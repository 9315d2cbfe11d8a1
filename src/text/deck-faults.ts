// The words for what `parseDeckFile`, `whyUnbuildable` and `repeatsIn` find.
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { DeckFault, Problem } from '../cards/deck-fault.js';
import type { Repeat } from '../cards/repeats.js';
import type { Cause } from '../cards/unbuildable.js';
import { COLOUR_LABELS } from './labels.js';
import type { Say } from './translator.js';

/** A fault of a deck file with its line and card. It holds users' text: show it as text. */
export function describeFault(say: Say, fault: DeckFault): string {
  const { line, card, name } = fault;
  const problem = say(problemMessage(say, fault));
  if (line === null) return problem;
  if (!card) return say(msg`Line ${line}: ${problem}`);
  if (!name) return say(msg`Line ${line}, card ${card}: ${problem}`);
  return say(msg`Line ${line}, card ${card} (${name}): ${problem}`);
}

/** Why a card cannot be built, as a sentence. */
export function describeCause(say: Say, cause: Cause): string {
  if (cause.code === 'no-fit') {
    return say(msg`There is enough of each colour, but the six Kumi cannot all fit at once.`);
  }
  const tint = say(COLOUR_LABELS[cause.tint]);
  switch (cause.code) {
    case 'too-much-tint':
      return say(
        msg`${{ cells: cause.cells.length }} cells contain ${tint}, and the Kumi with ${tint} cover at most ${{ halves: cause.halves }}.`,
      );
    case 'too-little-tint':
      return say(
        msg`Too few cells contain ${tint}: all ${{ halves: cause.halves }} ${tint} halves need a place, with at most two Kumi on a cell.`,
      );
    case 'missing-tint':
      return say(msg`No cell contains ${tint}, and all six Kumi must be used.`);
    case 'lonely-cell':
      return say(
        msg`Cell ${{ cell: cause.cells.join() }} needs ${tint}, but no cell next to it suits the other half of that Kumi.`,
      );
  }
}

/** `other` is the name or number of the card that is repeated. */
export function describeRepeat(say: Say, how: Repeat['how'], other: string): string {
  const messages = {
    same: msg`This card is the same as ${other}.`,
    turned: msg`This card is ${other}, turned.`,
    mirrored: msg`This card is the mirror image of ${other}.`,
  };
  return say(messages[how]);
}

/** A row with Cyrillic or Greek letters that cannot be told from ours by eye. */
const LOOK_ALIKES = /^(?=.*\P{ASCII})[MCYVGOМСУОΜΥΟ._/\s-]+$/iu;

function problemMessage(say: Say, problem: Problem): MessageDescriptor {
  const isRow = problem.code === 'bad-letter' || problem.code === 'stray-text';
  if (isRow && LOOK_ALIKES.test(problem.text)) {
    return msg`"${{ text: problem.text }}" is in another alphabet, which only looks like Latin. Switch the keyboard, and type M, C, Y, V, G, O.`;
  }
  switch (problem.code) {
    case 'unbuildable': {
      const cause = describeCause(say, problem.cause);
      return problem.mayBeCut
        ? msg`This card cannot be built. ${cause} If it is the rest of the card above, delete the empty line between them, or write . in it for an empty row.`
        : msg`This card cannot be built. ${cause}`;
    }
    case 'file-too-large':
      return msg`The file is larger than ${{ megabytes: problem.limit / 1e6 }} MB.`;
    case 'too-many-lines':
      return msg`The file has more than ${{ limit: problem.limit }} lines.`;
    case 'too-many-cards':
      return msg`The file has more than ${{ limit: problem.limit }} cards.`;
    case 'too-many-faults':
      return msg`Only the first ${{ limit: problem.limit }} faults are listed.`;
    case 'text-too-long':
      return msg`A name or title can have at most ${{ limit: problem.limit }} characters.`;
    case 'newer-format':
      return msg`This deck is in format ${{ text: problem.text }}, which needs a newer version of the game.`;
    case 'bad-format':
      return msg`"${{ text: problem.text }}" is not a format. Write "format: 1".`;
    case 'unknown-set':
      return msg`"${{ text: problem.text }}" is not a set. Use classic or two-tone.`;
    case 'unknown-key':
      return msg`"${{ text: problem.text }}:" is unknown. Use format:, title:, set: or name:, or start the line with # for a comment.`;
    case 'misplaced-setting':
      return msg`"${{ text: problem.text }}:" can be given only once, above the first card.`;
    case 'bad-letter':
      return msg`"${{ text: problem.text }}" is not a colour. Use M, C, Y, V, G, O, or . for an empty cell. A card's name goes after "name:".`;
    case 'stray-text':
      return msg`"${{ text: problem.text }}" is not a row of colours. Put "name:" before a card's name. A note goes to the right of all the cards, or on its own line after #.`;
    case 'extra-cell':
      return msg`"${{ text: problem.text }}" is in the cell next to a name or title. If it is part of that, put both in one cell. If it is a note, leave an empty cell before it.`;
    case 'crowded-cell':
      return msg`One cell holds "${{ text: problem.text }}". Put one letter in each cell.`;
    case 'title-or-row':
      return msg`"${{ text: problem.text }}" could be a title or a mistyped row. Put "title:" before a title; in a row, use M, C, Y, V, G, O, or . for an empty cell.`;
    case 'not-text':
      return msg`This is not a text file. Save the deck as plain text or CSV.`;
    case 'damaged-text':
      return msg`Some characters cannot be read. Retype them, and save as UTF-8.`;
    case 'no-cards':
      return msg`The file has no cards.`;
    case 'no-rows':
      return msg`This name has no rows under it.`;
    case 'empty-card':
      return msg`This card has no coloured cell.`;
    case 'card-too-tall':
      return msg`This row makes the card taller than 6 cells. Leave an empty line between cards.`;
    case 'card-too-wide':
      return msg`This row makes the card wider than 6 cells. Cards go below one another, not side by side.`;
    case 'unclear-spaces':
      return msg`The spaces in this row could stand for empty cells. Write . for an empty cell, and line the rows up.`;
  }
}
