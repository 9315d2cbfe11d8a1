import { counter } from '../language.js';

const count = counter('en');

export default {
  title: 'Party report',
  all: 'Party reports',
  none: 'When you host a party, its report is kept here.',
  private: 'Reports are kept in this browser only, until you delete them.',
  missing: 'This report is not in this browser. It stays on the host’s device.',
  unreadable: 'This browser won’t open the kept reports.',
  newer: 'This report was made by a newer version of the game. Reload to update.',
  print: 'Print',
  delete: 'Delete',
  deleteWarning: 'This deletes the report for good.',
  keep: 'Keep it',

  findings: 'Who needs help with what',
  noFindings: 'Nobody made the same kind of mistake twice.',
  aboutFindings: 'Only what happened at least twice is listed.',
  mirror: (calls: number): string => `Builds mirror images (${calls} calls).`,
  hiddenStack: (calls: number): string => `Misses hidden stacks (${calls} calls).`,
  colours: (one: string, other: string, calls: number): string =>
    `Mixes up ${one} and ${other} (${calls} calls).`,
  unbuilt: (missed: number, there: number): string => `Did not finish ${missed} of ${there} cards.`,

  hardest: 'The hardest cards',
  card: (number: number): string => `Card ${number}`,
  builtBy: (built: number, there: number): string => `${built} of ${there} built it`,
  median: (time: string): string => `Median time: ${time}`,

  grid: 'Every player, every card',
  cards: (from: number, to: number): string =>
    from === to ? `Card ${from}` : `Cards ${from} to ${to}`,
  player: 'Player',
  built: 'Built',
  points: 'Points',
  results: {
    correct: 'Built',
    'gave-up': 'Gave up',
    unfinished: 'Not finished',
    absent: 'Not there',
  },
  inSeconds: 'Built, with the seconds taken',
  wrongCalls: 'Wrong calls',
  aboutReplay: 'Press a name to replay that player’s cards.',
  replayOf: (name: string): string => `Replay: ${name}`,
  size: (players: number, cards: number): string =>
    `${count(players, 'player', 'players')}, ${count(cards, 'card', 'cards')}`,
};
