import { counter } from '../language.js';

const count = counter('en');

export default {
  nextCard: 'Next card',
  solution: 'Solution',
  nextKumi: 'Next Kumi',
  laid: (step: number, kumi: string, cells: string[]): string =>
    `Step ${step}, ${kumi}: ${cells.join(', ')}.`,
  fullScreen: 'Full screen',
  emptyDeck: 'This deck has no card that can be built yet.',

  scores: 'Scores',
  tapToScore: 'Tap whoever takes the card',
  holds: (name: string, cards: number): string => `${name}: ${count(cards, 'card', 'cards')}.`,
  givePoint: 'Give one more',
  takeBack: (name: string): string => `Take a card back from ${name}`,
  newMatch: 'New match',

  options: 'Cards and players',
  shuffle: 'Shuffle the cards',
  scorers: 'Players or teams',
  noScores: 'No scores',
  cardsWin: (cards: number): string => `First to ${count(cards, 'card', 'cards')} wins`,

  keyList: {
    forward: ['→, Page Down', 'Forward: the card, its solution Kumi by Kumi, the next card'],
    back: ['←, Page Up', 'Back one step'],
    next: ['N', 'Next card, without the solution'],
    score: ['1 – 8', 'Give that player a card'],
    undo: ['Z', 'Take the last one back'],
    blank: ['B, .', 'Hide or show the card'],
    describe: ['D', 'Hear the card'],
    menu: ['F, M, ?', 'Full screen, cards and players, this list'],
  },
};
