import { expect, test } from 'vitest';
import { fixture } from '../../../../test/release/release.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { costliestIdea } from '../../../cards/costly-idea.js';
import { ideasOf } from '../../../cards/ideas.js';
import { CHAPTERS } from '../../../cards/journey.js';
import { placeName } from '../../ui/journey-labels.js';
import { formatProgressFile } from './file.js';
import { importProgress } from '../../../../test/support/import.js';
import { journeyOf, loadChapters, recordRace } from './journey.js';
import { solvesOf } from './solves.js';
import { addProgress, readProgress, recordSolve } from './store.js';

const chapters = await loadChapters();
const journey = () => journeyOf(chapters, readProgress());
const where = () => journey().here && placeName(journey().here);
const open = () => journey().chapters.filter((chapter) => chapter.open).length;

function build(index, stops = [0, 1, 2, 3, 4, 5, 6, 7], timeOf = () => 10_000) {
  const { name, cards } = chapters[index];
  for (const card of stops.map((stop) => cards[stop])) {
    const { set } = CHAPTERS[name];
    recordSolve({ ...card, set, time: timeOf(card, set), wrongCalls: 0, hinted: false });
  }
}

test('it goes card by card to the race, and a lost race holds back nobody who built them all', () => {
  fakeStorage();
  expect([where(), open()]).toEqual(['First steps, card 1 of 8', 1]);
  recordRace('first-steps', 2);
  build(0, [0, 1, 3]);
  expect([where(), open()]).toEqual(['First steps, card 3 of 8', 1]);
  build(0);
  expect([where(), open()]).toEqual(['Mixing, card 1 of 8', 2]);
  build(1);
  expect([where(), open()]).toEqual(['Mixing, the race', 2]);
  recordRace('mixing', 0);
  expect([where(), open()]).toEqual(['Chains, card 1 of 8', 3]);
});

test('a variant’s pane is lit by its own stars, or by those that a release kept for its pattern', () => {
  fakeStorage();
  const index = chapters.findIndex(({ name }) => name === 'mystery');
  const { pattern } = chapters[index].cards[0];
  addProgress({ cards: { [`classic ${pattern}`]: { at: 1, time: null, stars: 2 } } });
  build(index, [1]);
  expect(journey().chapters[index].stars.slice(0, 3)).toEqual([2, 3, 0]);
});

test('a race that is won skips every chapter up to it, and a later loss takes nothing away', () => {
  fakeStorage();
  recordRace('rings', 2);
  expect(open()).toBe(1);
  recordRace('rings', 3);
  recordRace('rings', 1);
  expect([where(), open()]).toEqual(['Mirror traps, card 1 of 8', 6]);
  recordRace('expert', 3);
  expect([where(), open()]).toEqual([null, 10]);
});

test('stars from the first release are in the tower, and stay once more is saved', () => {
  fakeStorage();
  localStorage.setItem(
    'kumi.progress',
    fixture('03361cf/storage.json').localStorage['kumi.progress'],
  );
  const before = readProgress();
  recordRace('mixing', 1);
  expect(readProgress()).toEqual({ ...before, races: { mixing: 1 } });
  const starred = journey().chapters.flatMap(({ name, stars }) =>
    stars.flatMap((count, stop) => (count > 0 ? `${name} ${stop + 1}: ${count}` : [])),
  );
  expect(starred).toEqual(['first-steps 2: 3', 'chains 6: 3', 'two-tone 1: 3']);
  expect([where(), open()]).toEqual(['First steps, card 3 of 8', 1]);
  expect(solvesOf(readProgress()).map(({ time }) => time)).toEqual([9000, 12_000, 5000]);
});

test('a progress file carries the journey to another browser', async () => {
  fakeStorage();
  recordRace('mixing', 3);
  build(2, [0, 1]);
  const file = formatProgressFile(readProgress());
  fakeStorage();
  await importProgress(new Blob([file]));
  expect(where()).toBe('Chains, card 3 of 8');
  expect(solvesOf(readProgress())).toHaveLength(2);
});

test.each([
  ['hidden', 3],
  ['mystery', 6],
])('a player who is slow at %s is told so, once there is enough to tell', (idea, index) => {
  fakeStorage();
  const timeOf = (card, set) => (ideasOf(card, set).includes(idea) ? 40_000 : 20_000);
  build(index, undefined, timeOf);
  expect(costliestIdea(solvesOf(readProgress()))).toBeNull();
  for (const other of [0, 1, 2]) build(other, undefined, timeOf);
  expect(costliestIdea(solvesOf(readProgress()))?.idea).toBe(idea);
});
