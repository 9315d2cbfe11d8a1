import { expect, test, vi } from 'vitest';
import { newcomer, open, recordOf } from '../../../test/support/class-teacher.js';
import { askClass, sendTry, setHomework } from '../../../test/support/class.js';
import { begin, DAY, DUE, NOW } from '../../../test/support/class-in-folder.js';
import { post } from '../../../test/support/client.js';
import { ideasOf, IDEAS } from '../../cards/ideas.js';
import { CHAPTERS, chapterCards } from '../../cards/journey.js';

test.each(IDEAS)("the journey's cards of %s are kept as they are", async (idea) => {
  const { url, made, pupil } = await begin();
  const [{ cards }, { set }] = [await chapterCards(idea), CHAPTERS[idea]];
  const homework = await setHomework(made, { cards, set });
  expect((await askClass(url, 'inbox', pupil)).homework[0].cards).toEqual(cards);
  await sendTry(made, pupil, homework, 0);
  expect((await recordOf(made, 1))[0]).toMatchObject({
    result: 'correct',
    ideas: ideasOf(cards[0], set),
  });
});

test('cards are graded again, and nothing typed is kept', async () => {
  const { url, made, pupil, homework, onDisk } = await begin();
  const [a, b, c, d] = homework.cards;
  const cards = [
    { ...a, level: 'hard', note: 'Zoe' },
    { ...b, name: 'Zoe' },
    { ...c, ownNumber: 7 },
    { ...d, name: a.name },
  ];
  await setHomework(made, { cards, topic: { kind: 'own', title: 'Zoe' } });
  expect((await askClass(url, 'inbox', pupil)).homework[0].cards).toEqual([
    a,
    { ...b, name: null },
    { ...c, name: null, ownNumber: 7 },
    { ...d, name: null },
  ]);
  expect(onDisk()).not.toMatch(/"Zoe"/);
});

test('cards that no screen could show or no pupil could build are all named', async () => {
  const { url, proof, homework, assign } = await begin();
  const [good] = homework.cards;
  const [mystery] = (await chapterCards('mystery')).cards;
  const cards = [
    good,
    { ...good, pattern: 'MM' },
    { ...good, pattern: 'Zoe' },
    { ...good, kind: 'expert' },
    { ...good, kind: 'mystery' },
    { ...mystery, kind: undefined },
    { ...mystery, face: mystery.pattern },
    { ...mystery, face: mystery.pattern.replace(/\w/g, '?') },
    // The covered halves could be the other way round.
    { ...good, kind: 'mystery', pattern: 'MMMM/Y..C/Y..C/YYCC', face: 'MMMM/?..?/?..?/YYCC' },
  ];
  const body = { proof, ...homework, id: 'bad', topic: { kind: 'own' }, due: null, cards };
  const response = await post(url, 'api/class/assign', body);
  expect(await response.json()).toMatchObject({
    reason: 'bad-card',
    cards: [2, 3, 4, 5, 6, 7, 8, 9],
  });
  expect(await assign({ cards: [good, good] })).toBe('bad-message');
  expect(await assign({ cards: Array(31).fill(good) })).toBe('too-large');
  expect(await assign({ due: { ...DUE, date: '2027-02-30' } })).toBe('bad-message');
  expect(await assign({ id: 'a\0b' })).toBe('bad-message');
  expect(await assign({ pupils: [] })).toBe('bad-message');
  expect(await assign({ pupils: [1, 9] })).toBe('no-such-pupil');
});

test('a newcomer gets what the whole class still has to do', async () => {
  const { url, made, proof, homework } = await begin();
  await setHomework(made, { id: 'old' });
  await setHomework(made, { id: 'long', due: { ...DUE, at: NOW + 9 * DAY } });
  vi.setSystemTime(NOW + 2 * DAY);
  await setHomework(made, { id: 'recent' });
  await setHomework(made, { id: 'chosen', pupils: [1, 2, 3] });
  await setHomework(made, { id: 'withdrawn' });
  await askClass(url, 'withdraw', { proof, id: 'withdrawn' });
  vi.setSystemTime(NOW + 8 * DAY);
  const late = newcomer(4);
  await askClass(url, 'edit', { proof, version: 0, list: 'aa', add: [late] });
  const theirs = (await open(made)).homework.filter(({ progress }) => progress.length === 4);
  expect(theirs.map(({ id }) => id)).toEqual(['recent', 'long']);
  await sendTry(made, late, { ...homework, id: 'long' }, 0);
});
