import { counter } from '../language.js';

const count = counter('en');

export default {
  empty: {
    heading: 'Your first card is waiting',
    about: 'Build a card, and your times, wins and stars will start to gather here.',
  },
  totals: {
    solves: 'Cards built',
    accuracy: 'Right calls',
    matches: 'Matches won',
    rounds: 'Rounds won',
    streak: 'Daily streak',
    stars: 'Stars',
  },
  outOf: (part: string, whole: string): string => `${part} of ${whole}`,
  played: (total: string): string => `of ${total}`,
  longest: (days: number): string => `best: ${count(days, 'day', 'days')}`,
  onCards: (cards: number): string => `on ${count(cards, 'card', 'cards')}`,

  times: 'Your times',
  level: 'Level',
  best: 'Best',
  lately: 'Lately',
  none: 'none yet',
  seconds: (seconds: string): string => `${seconds} s`,
  timesNote: (cards: number): string =>
    `“Lately” is the middle time of your last ${cards} cards. Times with hints don’t count.`,
  sprint: (cards: number): string => `Best sprint: ${count(cards, 'card', 'cards')}`,

  chart: {
    heading: 'Getting faster?',
    tooFew: 'Build two cards of this level without hints, and your chart appears here.',
    picture: (cards: number): string => `A chart of your times on the last ${cards} cards`,
    faster: (from: string, to: string): string => `You’re getting faster: from ${from} to ${to}!`,
    steady: (time: string): string => `Nice and steady, at about ${time}.`,
    slower: (from: string, to: string): string => `About ${to} lately, and ${from} before.`,
    key: 'Each dot is a card. The lower, the faster.',
    list: 'See the times as a list',
  },

  file: {
    heading: 'Keep it safe',
    about:
      'Your progress and decks live in this browser only. Export them as a file to keep a copy, and import that file on another device. Importing adds to what is already here.',
    export: 'Export',
    import: 'Import',
    exported: (name: string): string => `Look for ${name} in your downloads.`,
    imported: 'Imported! What the file holds has been added to yours.',
    nothingNew: 'Everything in that file is already here.',
    unsaved: 'Imported, but this browser could not save it. Keep the file!',
    faults: {
      'not-progress': 'That is not a progress file from this game.',
      damaged: 'That file is damaged or cut off. Try exporting it again.',
      'too-large': 'That file is too large to import.',
      newer: 'That file is from a newer version of the game. Reload the page, then try again.',
      unopened: 'That file could not be opened.',
    },
    unchanged: 'Nothing was changed.',
  },
};
