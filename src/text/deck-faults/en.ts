import type { Counted, Limited, Located, Tinted, Written } from './values.js';

const TINTS = { M: 'magenta', C: 'cyan', Y: 'yellow' };
const LETTERS = 'M, C, Y, V, G, O, or . for an empty cell';

export default {
  at: ({ line, card, name }: Located, what: string): string =>
    `Line ${line ?? ''}${card ? `, card ${card}` : ''}${name ? ` (${name})` : ''}: ${what}`,
  unbuildable: (cause: string): string => `This card cannot be built. ${cause}`,
  causes: {
    'too-much-tint': ({ tint, cells, halves }: Counted): string =>
      `${cells.length} cells contain ${TINTS[tint]}, and the Kumi with ${TINTS[tint]} cover at most ${halves}.`,
    'too-little-tint': ({ tint, halves }: Counted): string =>
      `Too few cells contain ${TINTS[tint]}: all ${halves} ${TINTS[tint]} halves need a place, with at most two Kumi on a cell.`,
    'missing-tint': ({ tint }: Tinted): string =>
      `No cell contains ${TINTS[tint]}, and all six Kumi must be used.`,
    'lonely-cell': ({ tint, cells }: Tinted): string =>
      `Cell ${cells.join()} needs ${TINTS[tint]}, but no cell next to it suits the other half of that Kumi.`,
    'no-fit': (): string =>
      'There is enough of each colour, but the six Kumi cannot all fit at once.',
  },
  problems: {
    'file-too-large': ({ limit }: Limited): string => `The file is larger than ${limit / 1e6} MB.`,
    'too-many-lines': ({ limit }: Limited): string => `The file has more than ${limit} lines.`,
    'too-many-cards': ({ limit }: Limited): string => `The file has more than ${limit} cards.`,
    'too-many-faults': ({ limit }: Limited): string => `Only the first ${limit} faults are listed.`,
    'text-too-long': ({ limit }: Limited): string =>
      `A name or title can have at most ${limit} characters.`,
    'newer-format': ({ text }: Written): string =>
      `This deck is in format ${text}, which needs a newer version of the game.`,
    'bad-format': ({ text }: Written): string => `"${text}" is not a format. Write "format: 1".`,
    'unknown-set': ({ text }: Written): string =>
      `"${text}" is not a set. Use classic or two-tone.`,
    'unknown-key': ({ text }: Written): string =>
      `"${text}:" is unknown. Use format:, title:, set: or name:, or start the line with # for a comment.`,
    'misplaced-setting': ({ text }: Written): string =>
      `"${text}:" can be given only once, above the first card.`,
    'bad-letter': ({ text }: Written): string =>
      `"${text}" is not a colour. Use ${LETTERS}. A card's name goes after "name:".`,
    'crowded-cell': ({ text }: Written): string =>
      `One cell holds "${text}". Put one letter in each cell.`,
    'title-or-row': ({ text }: Written): string =>
      `"${text}" could be a title or a mistyped row. Put "title:" before a title; in a row, use ${LETTERS}.`,
    'not-text': (): string => 'This is not a text file. Save the deck as plain text or CSV.',
    'damaged-text': (): string => 'Some characters cannot be read. Retype them, and save as UTF-8.',
    'no-cards': (): string => 'The file has no cards.',
    'no-rows': (): string => 'This name has no rows under it.',
    'empty-card': (): string => 'This card has no coloured cell.',
    'card-too-large': (): string =>
      'This card is larger than 6 × 6 cells. Leave an empty line between cards.',
    'unclear-spaces': (): string =>
      'The spaces in this row could stand for empty cells. Write . for an empty cell, and line the rows up.',
  },
  /** `other` is the name or number of the card that is repeated. */
  repeats: {
    same: (other: string): string => `This card is the same as ${other}.`,
    turned: (other: string): string => `This card is ${other}, turned.`,
    mirrored: (other: string): string => `This card is the mirror image of ${other}.`,
  },
};
