import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs } from '../../../../test/support/fuzz.js';
import { legalLayout } from '../../../../test/support/layouts.js';
import { CARD_KINDS, LEVELS } from '../../../cards/card.js';
import { MAX_STEPS } from '../../../match/trace.js';
import { defaultLook } from '../../../protocol/face.js';
import { judge } from '../../../rules/judge.js';
import { formatLayout, overstackedCells, parseLayout } from '../../../rules/layout.js';
import { patternOf, turnsOf } from '../../../rules/pattern.js';
import { seal } from './digits.js';
import { formatGhost, LINK_LIMIT, parseGhost } from './ghost-link.js';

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
      kind: fc.constantFrom(undefined, ...CARD_KINDS),
      name: fc.constantFrom(null, 'Mia', '<b>Zoé', 'はなこ', 'نور', '🐸 & 🐼'),
      look: fc.option(fc.integer({ min: 1, max: 100 }).map(defaultLook)),
      hinted: fc.boolean(),
      sender: fc.record({
        tag: fc.stringMatching(/^[0-9A-Za-z]{6}$/),
        first: fc.record({ time: fc.integer({ min: 1, max: 3_600_000 }), hinted: fc.boolean() }),
      }),
      against: fc.option(fc.integer({ min: 1, max: 3_600_000 })),
    })
    .map(({ built: { set, layout }, turns, level, kind, steps, ...rest }) => {
      let time = 0;
      const trace = [...steps, [700, 6]].map(([wait, down]) => ({
        time: (time += wait),
        layout: formatLayout(layout.slice(0, down)),
      }));
      const pattern = turnsOf(patternOf(layout))[turns];
      const face = kind === 'mystery' && {
        face: pattern.replace(/[A-Z]/, '?').replace(/[A-Z]([./]*)$/, '?$1'),
      };
      const card = { name: null, pattern, level, ...(kind && { kind }), ...face };
      return { set, card, trace, time: time + 500, ...rest };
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
    fc.property(ghosts(MAX_STEPS), fc.integer({ min: 54, max: ROOM }), (ghost, room) => {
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

test('a link of format 2 is read for ever', () => {
  const head = ['2', '0', '2', '0', '003CO', '00000', '10', '212', '201F01h'].join('');
  expect(parseGhost(seal(`${head}zz600029a9cJGJJ`))).toMatchObject({
    set: 'classic',
    card: { pattern: 'MMMM/Y..Y/Y..Y/CCCC', face: '?MMM/Y..Y/Y..Y/CCCC', kind: 'mystery' },
    time: 12_300,
    name: 'Mi',
    look: { face: 'frog', colour: 'lilac' },
  });
});

test('a link of format 3 is read for ever', () => {
  const head = ['3', '0', '0', '1', '003CO', '00000', '0k7zA1', '005Ca', '0', '0', '0', '0'].join(
    '',
  );
  expect(parseGhost(seal(`${head}zz600029a9cJGJJ`))).toMatchObject({
    time: 12_300,
    hinted: true,
    sender: { tag: '0k7zA1', first: { time: 20_000, hinted: false } },
  });
});

test('a name arrives tidy, and never pushes a link past its limit', () => {
  const [ghost] = fc.sample(ghosts(25), 1);
  const nameIn = (name) => {
    const text = formatGhost({ ...ghost, name }, ROOM);
    expect(text.length).toBeLessThanOrEqual(ROOM);
    return parseGhost(text).name;
  };
  const names = ['\u202eMia\n', '\u200b', 'W'.repeat(21), '🐸'.repeat(20)];
  expect(names.map(nameIn)).toEqual(['Mia', null, null, '🐸'.repeat(20)]);
  expect(nameIn('👨‍👩‍👧‍👦'.repeat(20))).toContain('👨‍👩‍👧‍👦'.repeat(5));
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
    { numRuns: runs(40) },
  );
});

test('an oversized link, and one from a newer game, are told apart', () => {
  expect(parseGhost(seal('1'.repeat(1_000_000)))).toBe('too-long');
  expect(parseGhost(seal('4anything'))).toBe('newer');
  for (const setAndKind of ['20', '04']) expect(parseGhost(seal(`2${setAndKind}0`))).toBe('newer');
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
    { numRuns: runs(1500) },
  );
  expect(outcomes).toEqual(new Set([true, false]));
});
