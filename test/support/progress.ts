import { formatProgressFile } from '../../src/web/data/progress/file.js';

const DAY_MS = 86_400_000;
const at = (day: number) => Date.UTC(2027, 1, 1, 12) + day * DAY_MS;

/** Twenty easy cards in twenty days, each pair 4 s faster than the last, with something of every kind. */
export const SAMPLE_PROGRESS = {
  tallies: {
    phone00000: {
      solves: 20,
      wrongCalls: 5,
      roundsWon: 9,
      roundsLost: 6,
      matchesWon: 2,
      matchesLost: 1,
    },
  },
  timings: Array.from({ length: 20 }, (_, day) => ({
    at: at(day),
    set: 'classic',
    level: 'easy',
    time: 60_000 - 2000 * day + (day % 2 === 0 ? 2000 : -2000),
  })),
  fastest: { 'classic easy': 20_000 },
  cards: {
    'classic .GY./MVGY/..VM': { at: at(19), time: 20_000, stars: 3 },
    'two-tone MVGY/.OC.': { at: at(3), time: null, stars: 1 },
  },
  dailies: { 'classic 42': { at: at(0), time: 62_000, wrongCalls: 1, hinted: false } },
  sprints: { classic: 4 },
  latest: [{ at: at(19), set: 'classic', pattern: '.GY./MVGY/..VM', kind: 'memory', time: 20_000 }],
  races: { mixing: 3, chains: 1 },
};

export const sampleFile = () => formatProgressFile(SAMPLE_PROGRESS);
