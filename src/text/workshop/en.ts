import { counter } from '../language.js';

const count = counter('en');

export default {
  makeCard: 'Make a card',
  newDeck: 'New deck',
  import: 'Import a deck',
  yourDecks: 'Your decks',
  noDecks: 'None yet. Make a card, and your first deck begins!',
  keptHere: 'Decks are kept in this browser. Share one to save a copy somewhere else.',
  myCards: 'My cards',
  untitled: 'Deck without a name',
  sharedCard: 'A card for you',
  deckNumber: (number: number): string => `Deck ${number}`,
  cardNumber: (number: number): string => `Card ${number}`,
  cards: (cards: number): string => count(cards, 'card', 'cards'),
  // The two marks keep a name in another script from reordering the sentence.
  quoted: (name: string): string => `“\u2068${name}\u2069”`,

  newCard: 'New card',
  editCard: 'Edit card',
  way: 'How to make it',
  ways: { lay: 'Lay Kumi', paint: 'Paint' },
  painting: 'Your painting',
  colour: 'Colour',
  rubber: 'Rubber',
  layMore: (kumi: number): string => (kumi === 6 ? 'Lay all six Kumi' : `${kumi} more Kumi to lay`),
  paintSome: 'Paint a picture',
  hints: {
    lay: 'Make any picture you like. Overlap them to mix colours!',
    paint: 'Pick a colour, then touch the cells.',
  },
  keys: {
    lay: 'Keys: arrows move, 1–6 take a Kumi, R turns it, Enter lays it or picks it up, Delete puts it back, Z undoes.',
    paint: 'Keys: arrows move, 1–6 paint a colour, Delete rubs out, Z undoes.',
  },
  buildable: 'It can be built!',
  unbuildable: 'It can’t be built yet.',
  graded: (level: string, ways: number): string =>
    `${level} · ${count(ways, 'way', 'ways')} to build it.`,
  mend: 'Fix it for me',
  cardName: 'Name your card',
  save: 'Save',
  saved: 'Card saved.',
  carryOn: 'Finish your card',
  discard: 'Throw away this unfinished card',

  deckName: 'Name your deck',
  rename: 'Rename the deck',
  deleteDeck: 'Delete the deck',
  cannotBeBuilt: 'Can’t be built',
  repeats: (other: string): string => `Repeats ${other}`,
  showMore: (hidden: number): string => `Show more (${hidden} left)`,
  edit: 'Edit',
  delete: 'Delete',
  copyTo: 'Copy to',
  otherDeck: 'Another deck',
  copied: (deck: string): string => `Copied to ${deck}.`,
  deleted: (name: string): string => `Deleted ${name}.`,
  discarded: 'Unfinished card thrown away.',
  restored: 'It’s back.',
  forget: 'Close, and delete for good',

  playDeck: 'Play these cards',
  playBots: 'Play against bots',
  otherWays: 'Other ways to play',
  leftOut: (cards: number): string =>
    `${count(cards, 'card that can’t be built is', 'cards that can’t be built are')} left out.`,
  keptByPlaying: 'These also add the cards to your decks.',

  send: 'Share',
  aboutSending: 'The link and the file hold the cards themselves. Later changes won’t reach them.',
  shareLink: 'Share a link',
  tooLargeForLink: 'This deck is too big for a link. Send it as a file.',
  export: 'Save as a file',
  copyText: 'Copy as text',
  keep: 'Add to my decks',
  linkFaults: {
    damaged: 'This link was cut short or changed on its way. Ask for it again.',
    newer: 'This link needs a newer version of the game.',
    'too-large': 'This link is too big to open. Ask for the deck as a file.',
  },

  chooseFile: 'Choose a file',
  orPaste: 'Or paste or type the cards here',
  aboutFiles:
    'M magenta, C cyan, Y yellow, V violet, G green, O orange, and a dot for an empty cell. Leave an empty line between cards. Cells from a spreadsheet work too.',
  check: 'Read the cards',
  reading: 'Reading the cards…',
  unopened: 'This file could not be opened. Choose it again.',
  faults: (faults: number): string => `${count(faults, 'thing', 'things')} to mend`,
  encoding: (name: string): string =>
    `This file’s encoding is unclear, so it was read as ${name}. If the names look wrong, pick the line that reads right.`,
  textChanged: 'The text has changed. Press “Read the cards” when you have mended it.',
  mendFirst: 'Nothing has been imported. Mend the text, then try again.',
  comeMarked: (cards: number): string =>
    `${count(cards, 'card', 'cards')} can’t be built. You can still add the whole deck, and mend it in the workshop.`,
};
