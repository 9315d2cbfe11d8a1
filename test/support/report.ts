import type { Report } from '../../src/protocol/report.js';
import { judge } from '../../src/rules/judge.js';
import { parseLayout } from '../../src/rules/layout.js';
import { patternFrom, spotsShownBy } from '../../src/rules/pattern.js';

/** Its yellows lie on one another. */
export const RIGHT = 'M:a1-b1 M:a2-a3 C:c1-d1 C:b2-c2 Y:d2-d3 Y:d2-d3';
export const PATTERN = patternFrom(spotsShownBy(parseLayout(RIGHT)));

export function attempt(result, time = null, ...wrong: string[]) {
  return {
    result,
    time,
    points: time ? 150 : 0,
    wrongCalls: wrong.map((layout) => {
      return { verdict: judge(PATTERN, parseLayout(layout)).verdict, layout, time: 1 };
    }),
    trace: time ? [{ time, layout: RIGHT }] : [],
  };
}

/** A race in which every card is `PATTERN`, and everybody a Mint Panda unless they say otherwise. */
export function sampleReport(...players): Report {
  const card = { name: null, pattern: PATTERN, level: 'easy' } as const;
  return {
    format: 1,
    id: 'party',
    at: 1,
    set: 'classic',
    scoring: 'race',
    cards: players[0].attempts.map(() => ({ card, duration: 1 })),
    players: players.map((player, i) => ({
      seat: i + 1,
      name: null,
      look: { face: 'panda', colour: 'mint' },
      team: null,
      points: player.attempts.reduce((sum, { points }) => sum + points, 0),
      ...player,
    })),
  };
}
