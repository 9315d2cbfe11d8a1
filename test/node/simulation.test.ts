import { expect, test } from 'vitest';
import { simulate } from '../simulation/simulate.js';

const seed = Number(process.env.TEST_SEED ?? 1);

test('rooms keep their promises, whatever happens in whatever order', async () => {
  const { failures, missed } = await simulate({ seed, runs: 300 });
  expect(failures).toEqual([]);
  expect(missed.phases).toBeUndefined();
});

test('a store that forgets names is found out, with the seed and the fewest steps', async () => {
  const tamper = (store) =>
    new Proxy(store, {
      get(_, method) {
        if (method !== 'load') return store[method].bind(store);
        return async (id) => {
          const room = await store.load(id);
          const members = room.roster.members.map((member) => ({ ...member, name: null }));
          return { ...room, roster: { ...room.roster, members } };
        };
      },
    });
  const { failures } = await simulate({ seed: 1, runs: 30, tamper });
  const [{ seed, message, steps }] = failures;
  expect(message).toMatch(/^a name was lost/);
  // The opening, a second player, a failure of the store, the save that meets it, and the end.
  expect(steps.length).toBeLessThanOrEqual(5);
  expect((await simulate({ seed, runs: 1, tamper })).failures[0]).toEqual(failures[0]);
});
