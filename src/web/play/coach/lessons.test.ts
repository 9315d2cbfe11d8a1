import { expect, test } from 'vitest';
import { fixture } from '../../../../test/release/release.js';
import { fakeStorage } from '../../../../test/support/storage.js';
import { addProgress } from '../../data/progress/store.js';
import { learn, LESSONS, tipFor } from './lessons.js';

test('a new player who loses a round is still coached, and keeps what they learnt', () => {
  fakeStorage();
  expect(learn()).toEqual([]);
  addProgress({}, { roundsLost: 1 });
  learn('lay');
  expect(learn('mix', 'lay')).toEqual(['lay', 'mix']);
});

test('a player of the first release has nothing to learn', () => {
  fakeStorage();
  localStorage.setItem(
    'kumi.progress',
    fixture('03361cf/storage.json').localStorage['kumi.progress'],
  );
  expect(learn()).toEqual(LESSONS);
  for (let down = 0; down <= 6; down++) expect(tipFor(LESSONS, down, 'MVC')).toBeNull();
});

test('V2, V3: a mix is shown only for a colour that is in sight', () => {
  const tip = (face) => tipFor(['lay', 'turn', 'call'], 2, face);
  expect(tip('?MG/?YV')).toEqual({ about: 'mix', colour: 'G' });
  expect([tip('?MC/?YY'), tip(null)]).toEqual([null, null]);
});
