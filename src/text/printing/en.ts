import { counter } from '../language.js';

const count = counter('en');

export default {
  intro: 'Make a PDF of the game, print it, and cut it out.',
  leftOut: (cards: number): string =>
    `${count(cards, 'card', 'cards')} of this deck can’t be built, and will be left out.`,
  parts: 'What to print',
  about: {
    cards: 'To cut out of thick paper',
    rules: 'One page, with pictures',
    cloths: 'One for each player',
    worksheet: 'Black and white, no film needed',
    answers: 'A solution for every card',
    packs: 'Use film made for your printer',
  },
  how: 'How to print it',
  paper: 'Paper',
  papers: { a4: 'A4', letter: 'US Letter' },
  packs: 'Packs of Kumi, and cloths',
  packsNote: 'One for each player',
  cellSize: 'Cell size, in mm',
  cellSizeNote: 'The width of a Kumi',
  less: (what: string): string => `${what}: less`,
  more: (what: string): string => `${what}: more`,
  backs: 'Card backs, to print two-sided',

  make: 'Download the PDF',
  stop: 'Stop',
  loading: 'Getting ready…',
  drawing: 'Drawing the pages…',
  page: (done: number, total: number): string => `Page ${done} of ${total}`,
  made: 'Your PDF is ready',
  ready: 'Your PDF is in your downloads',
  actualSize: 'Print it at 100% (actual size).',
  pages: (first: number, last: number): string =>
    first === last ? `Page ${first}` : `Pages ${first}–${last}`,
  twoSided: (part: string): string => `${part}, two-sided`,
  warnings: 'Some names are not printed exactly',
  noParts: 'Choose at least one thing to print.',
  noCards: 'This deck has no card to print yet.',
  offline: 'Printing needs a connection. Go online, then try again.',
  failed: 'The PDF could not be made. Try again with fewer parts.',
  retry: 'Try again',
};
