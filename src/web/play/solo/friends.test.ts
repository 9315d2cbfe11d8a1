import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { runs } from '../../../../test/support/fuzz.js';
import { fakePage } from '../../../../test/support/local-game.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { checksum } from '../../../cards/random.js';
import { formatProgressFile, parseProgressFile } from '../../data/progress/file.js';
import { importContents } from '../../data/progress/import.js';
import { NO_PROGRESS } from '../../data/progress/progress.js';
import { readProgress, recordSprint } from '../../data/progress/store.js';
import { cardId, joinSwaps, MOST_SWAPS, NO_SWAPS, scoreWith } from '../../data/progress/swaps.js';
import { noteOpened, noteSent, noteTry, senderOf } from './friends.js';

beforeEach(() => {
  fakePage();
  vi.setSystemTime(new Date(2027, 2, 3, 12));
});

const PANDA = { face: 'panda', colour: 'coral' };
const runAt = (card, time, hinted = false) => ({
  set: 'classic',
  card: { pattern: card.toString(6).replace(/\d/g, (digit) => 'MCYVGO'[digit]) },
  time,
  hinted,
});

let spareTags = 0;

/** A browser with storage of its own. */
function device() {
  fakeStorage();
  const storage = localStorage;
  const on =
    (act) =>
    (...parts) => (vi.stubGlobal('localStorage', storage), act(...parts));
  return {
    play: on(noteTry),
    open: on(noteOpened),
    send: on((run, signature = {}) => {
      const sender = senderOf(
        run,
        `tag${(46_655 - spareTags++).toString(36)}`,
        readProgress().swaps,
      );
      noteSent(run, sender);
      return { ...run, name: null, look: PANDA, ...signature, sender };
    }),
    friends: on(() => Object.values(readProgress().swaps?.friends ?? {})),
    scores: on(() => Object.values(readProgress().swaps?.friends ?? {}).map(scoreWith)),
    file: on(() => formatProgressFile(readProgress())),
    take: on((file) => importContents(parseProgressFile(Buffer.from(file)), 'first')),
  };
}

function swap(a, b, card, [timeA, hintedA], [timeB, hintedB]) {
  b.open(a.send(runAt(card, timeA, hintedA)));
  a.open(b.send(runAt(card, timeB, hintedB)));
}

test.each([
  ['the faster takes the point', [9000], [12_000], { won: 1, lost: 0 }],
  ['a dead heat is nobody’s', [9000], [9000], { won: 0, lost: 0 }],
  ['help wins nothing', [9000, true], [12_000], { won: 0, lost: 0 }],
  ['help saves nothing', [15_000, true], [12_000], { won: 0, lost: 1 }],
])('H5: %s', (_, own, theirs, score) => {
  const [a, b] = [device(), device()];
  swap(a, b, 1, own, theirs);
  expect([a.scores(), b.scores()]).toEqual([[score], [{ won: score.lost, lost: score.won }]]);
});

test('H5: both devices come to the score of the first tries, in whatever order things happen', () => {
  const step = fc.record({
    who: fc.nat(1),
    card: fc.nat(3),
    time: fc.integer({ min: 1, max: 5 }),
    hinted: fc.boolean(),
    sends: fc.boolean(),
    opens: fc.option(fc.nat()),
    days: fc.nat(3),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 8, maxLength: 30 }), (steps) => {
      const [both, links, firsts] = [
        [device(), device()],
        [[], []],
        [{}, {}],
      ];
      for (const { who, card, time, hinted, sends, opens, days } of steps) {
        vi.advanceTimersByTime(days * 86_400_000);
        // Either may open either's link.
        const link = opens !== null && links.flat()[opens % links.flat().length];
        if (link) both[who].open(link);
        const run = runAt(card, time, hinted);
        firsts[who][card] ??= run;
        if (sends) links[who].push(both[who].send(run));
        else both[who].play(run);
      }
      // Each sends a later, quicker try at every card, and opens all the other's links.
      for (const who of [0, 1]) {
        for (const card of Object.keys(firsts[who]))
          links[who].push(both[who].send(runAt(+card, 1)));
        for (const link of links[who].toReversed()) both[1 - who].open(link);
      }
      const wins = (who) =>
        Object.entries(firsts[who]).filter(
          ([card, own]) => !own.hinted && own.time < firsts[1 - who][card]?.time,
        ).length;
      for (const who of [0, 1]) {
        const score = { won: wins(who), lost: wins(1 - who) };
        expect(both[who].scores()).toEqual(links[1 - who].length > 0 ? [score] : []);
      }
    }),
    { numRuns: runs(150) },
  );
});

test('two nameless pandas are two friends, and one who changes name and face is still one', () => {
  const [me, first, second] = [device(), device(), device()];
  swap(me, first, 1, [9000], [12_000]);
  swap(me, second, 1, [9000], [5000]);
  const signature = { name: 'Mamie', look: { face: 'owl', colour: 'mint' } };
  vi.advanceTimersByTime(1000);
  me.open(first.send(runAt(2, 8000), signature));
  me.play(runAt(2, 7000));
  expect(me.friends()).toMatchObject([signature, { name: '' }]);
  expect(me.scores()).toEqual([
    { won: 2, lost: 0 },
    { won: 0, lost: 1 },
  ]);
});

test('a link with no tag is known by its name and face, or as one’s own by its time', () => {
  const me = device();
  for (const card of [1, 2, 3]) me.play(runAt(card, 9000));
  me.open({ ...runAt(1, 12_000), name: 'Zoé', look: PANDA });
  me.open({ ...runAt(2, 5000), name: 'zoé', look: PANDA });
  me.open({ ...runAt(3, 9000), name: 'Me', look: PANDA });
  expect(me.scores()).toEqual([{ won: 1, lost: 1 }]);
});

test('an import joins two devices’ scores, once, and the player keeps their first tag', async () => {
  const [phone, tablet, friend] = [device(), device(), device()];
  swap(phone, friend, 1, [9000], [12_000]);
  const [mine, late] = [phone.send(runAt(2, 9000)), friend.send(runAt(2, 5000))];
  vi.advanceTimersByTime(40 * 86_400_000);
  for (const link of [mine, late, friend.send(runAt(1, 12_000))]) tablet.open(link);
  const earlier = tablet.send(runAt(1, 8000));
  const file = phone.file();
  expect(await tablet.take(file)).toEqual({ done: 'imported' });
  expect(await tablet.take(file)).toEqual({ done: 'nothingNew' });
  tablet.open(earlier);
  expect(tablet.scores()).toEqual([{ won: 1, lost: 1 }]);
  expect(tablet.send(runAt(3, 1000)).sender.tag).toBe(mine.sender.tag);
});

test('progress of the second format opens, and later records leave the swaps alone', () => {
  const json = JSON.stringify({ browser: 'phone00000', counted: [], progress: NO_PROGRESS });
  localStorage.setItem('kumi.progress', `2 ${checksum(json)} ${json}`);
  noteTry(runAt(1, 9000));
  const { swaps } = readProgress();
  recordSprint('classic', 3);
  expect([swaps, readProgress().swaps]).toEqual([expect.any(Object), swaps]);
  expect(localStorage.getItem('kumi.progress')).toMatch(/^3 .*phone00000/);
});

const friendWith = (tries, at = 0) => ({
  at,
  name: 'Grandma',
  look: PANDA,
  tries,
  won: {},
  lost: {},
});

test('three years of three cards a day with three friends take under 45 kB, and lose no point', () => {
  let swaps = NO_SWAPS;
  const WEEKS = 156;
  for (let day = 0; day < 7 * WEEKS; day += 28) {
    // The daily cards come round again after two years.
    const ids = Array.from({ length: 84 }, (_, i) =>
      cardId('classic', runAt((3 * day + i) % (3 * 728), 1).card),
    );
    const tries = (time) => Object.fromEntries(ids.map((id, i) => [id, [day, time(i), 0]]));
    const friend = friendWith(tries((i) => (i % 3 ? 40_000 : 20_000)));
    const friends = { aaaaaa: friend, bbbbbb: friend, cccccc: friend };
    swaps = joinSwaps(swaps, { tags: {}, tries: tries(() => 30_000), friends }, day);
    expect(JSON.stringify(swaps).length).toBeLessThan(45_000);
  }
  expect(scoreWith(swaps.friends.cccccc)).toEqual({ won: 14 * WEEKS, lost: 7 * WEEKS });
  expect(joinSwaps(swaps, swaps, 7 * WEEKS - 28)).toEqual(swaps);
  const file = formatProgressFile({ ...NO_PROGRESS, swaps });
  expect(parseProgressFile(Buffer.from(file)).progress.swaps).toEqual(swaps);
});

test('a crowd of strangers’ links pushes out no friend with a score', () => {
  const [me, friend] = [device(), device()];
  swap(me, friend, 1, [9000], [12_000]);
  for (let i = 0; i < MOST_SWAPS.friends + 5; i++) {
    vi.advanceTimersByTime(1000);
    me.open(device().send(runAt(2, 5000)));
  }
  expect([me.scores().length, me.scores()[0]]).toEqual([MOST_SWAPS.friends, { won: 1, lost: 0 }]);
});

test.each([{ name: '\u202eMia' }, { look: { face: 'dragon' } }, { won: { 2: 'abc' } }])(
  'a file whose friend has %o is refused',
  (part) => {
    const swaps = { ...NO_SWAPS, friends: { aaaaaa: { ...friendWith({}), ...part } } };
    const file = formatProgressFile({ ...NO_PROGRESS, swaps });
    expect(parseProgressFile(Buffer.from(file))).toBe('damaged');
  },
);
