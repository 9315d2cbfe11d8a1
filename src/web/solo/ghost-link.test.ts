import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalLayout } from '../../../test/support/layouts.js';
import { LEVELS } from '../../cards/card.js';
import { MAX_STEPS } from '../../match/trace.js';
import { judge } from '../../rules/judge.js';
import { formatLayout, overstackedCells, parseLayout } from '../../rules/layout.js';
import { patternOf, turnsOf } from '../../rules/pattern.js';
import { formatGhost, LINK_LIMIT, parseGhost, seal } from './ghost-link.js';

const ROOM = LINK_LIMIT - 1 - 'https://example.org/games/kumi/#/ghost/'.length;

const ghosts = (mostSteps) =>
  fc
    .record({
      built: legalLayout,
      turns: fc.integer({ min: 0, max: 3 }),
      level: fc.constantFrom(...LEVELS),
      steps: fc.array(
        fc.tuple(fc.integer({ min: 1, max: 60_000 }), fc.integer({ min: 0, max: 6 })),
        {
          maxLength: mostSteps - 1,
          size: 'max',
        },
      ),
      hinted: fc.boolean(),
      against: fc.option(fc.integer({ min: 1, max: 3_600_000 })),
    })
    .map(({ built: { set, layout }, turns, level, steps, hinted, against }) => {
      let time = 0;
      const trace = [...steps, [700, 6]].map(([wait, down]) => ({
        time: (time += wait),
        layout: formatLayout(layout.slice(0, down)),
      }));
      const card = { name: null, pattern: turnsOf(patternOf(layout))[turns], level };
      return { set, card, trace, time: time + 500, hinted, against };
    });

const links = ghosts(20).map((ghost) => formatGhost(ghost, ROOM));

function expectFaultOrPlayable(text) {
  const ghost = parseGhost(text);
  if (typeof ghost === 'string') return false;
  const layouts = ghost.trace.map(({ layout }) => parseLayout(layout, ghost.set));
  expect(layouts.flatMap(overstackedCells)).toEqual([]);
  expect(judge(ghost.card.pattern, layouts.at(-1)).verdict).toBe('correct');
  const times = [...ghost.trace, ghost].map(({ time }) => time);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  return true;
}

test('a link gives back the card, the time and every step of an ordinary run', () => {
  fc.assert(
    fc.property(ghosts(25), ({ trace, ...rest }) => {
      const read = parseGhost(formatGhost({ trace, ...rest }, ROOM));
      expect(read).toMatchObject(rest);
      expect(read.trace.map(({ layout }) => layout)).toEqual(trace.map(({ layout }) => layout));
      for (const [i, { time }] of read.trace.entries()) {
        expect(Math.abs(time - trace[i].time)).toBeLessThanOrEqual(1 + rest.time / 7000);
      }
    }),
  );
});

test('the longest run fits the room that the address leaves, and keeps its card and time', () => {
  fc.assert(
    fc.property(ghosts(MAX_STEPS), fc.integer({ min: 32, max: ROOM }), (ghost, room) => {
      const text = formatGhost(ghost, room);
      expect(text.length).toBeLessThanOrEqual(room);
      expect(text).toMatch(/^[0-9A-Za-z]+$/);
      expect(parseGhost(text)).toMatchObject({ card: ghost.card, time: ghost.time });
    }),
  );
});

test('a link of format 1 is read for ever', () => {
  const text = '10003CO00000zz100zz20002zz300029azz400029a9czz500029a9cJGzz600029a9cJGJJL7940';
  expect(parseGhost(text)).toMatchObject({
    set: 'classic',
    card: { pattern: 'MMMM/Y..Y/Y..Y/CCCC', level: 'easy' },
    time: 12_300,
    hinted: false,
    against: null,
  });
});

test('a link cut off anywhere, or with any character changed, is damaged', () => {
  fc.assert(
    fc.property(links, fc.constantFrom(...'0aZ9-%é '), (text, other) => {
      for (let i = 0; i < text.length; i++) {
        expect(parseGhost(text.slice(0, i))).toBe('damaged');
        const changed = text.slice(0, i) + other + text.slice(i + 1);
        if (changed !== text) expect(parseGhost(changed)).toBe('damaged');
      }
    }),
    { numRuns: 40 },
  );
});

test('an oversized link, and one from a newer game, are told apart', () => {
  expect(parseGhost(seal('1'.repeat(1_000_000)))).toBe('too-long');
  expect(parseGhost(seal('2anything'))).toBe('newer');
});

test('any text gives a fault or a playable ghost, even with right check digits', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 600 }), (text) => {
      expect([text, seal(text)].filter(expectFaultOrPlayable)).toEqual([]);
    }),
  );
  const outcomes = new Set();
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.stringMatching(/^[0-9A-Za-z]{0,2}$/));
  fc.assert(
    fc.property(links, fc.array(edit, { minLength: 1, maxLength: 3 }), (text, edits) => {
      let body = text.slice(0, -5);
      for (const [at, cut, put] of edits) {
        const i = at % (body.length + 1);
        body = body.slice(0, i) + put + body.slice(i + cut);
      }
      outcomes.add(expectFaultOrPlayable(seal(body)));
    }),
    { numRuns: 1500 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});
