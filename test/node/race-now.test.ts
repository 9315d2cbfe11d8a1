import { expect, onTestFinished, test } from 'vitest';
import { PATHS } from '../../src/protocol/http.js';
import { ask, gather, join, post } from '../support/client.js';
import { openStage } from '../support/open-stage.js';
import { startServer } from '../support/server.js';
import { raceNow } from '../support/strangers.js';

async function serve(env) {
  const stage = await openStage(env);
  onTestFinished(stage.close);
  return stage;
}

const answer = async (request) => [(await request).status, (await (await request).json()).reason];
const info = async ({ url }) => (await fetch(url + PATHS.info)).json();

test('strangers meet in a room of their own, which takes no deck and outlasts a restart', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const { url } = server;
  const [host] = await gather(url, 1);
  const party = await ask(url, PATHS.create, { party: true });
  const four = await Promise.all([1, 2, 3, 4].map(() => raceNow(url, { name: 'Typed' })));
  const [ann] = four;
  const { code } = ann.room;
  expect(four.map(({ room }) => room.code)).toEqual([code, code, code, code]);
  expect([host.room.code, party.code]).not.toContain(code);
  const deck = { code, secret: ann.secret, title: 'Typed', set: 'classic', cards: [] };
  expect(await answer(post(url, PATHS.deck, deck))).toEqual([403, 'not-host']);
  await join(url, { code, name: 'Typed' });
  await ann.phase('racing');
  expect(JSON.stringify(ann.inbox)).not.toContain('Typed');

  await server.restart();
  const back = await ann.rejoin();
  await back.phase('racing');
  expect([back.room.you, back.view.seats.length]).toEqual([ann.room.you, 4]);
});

test('presses are limited, and a bad pace is refused', async () => {
  const server = await serve({ KUMI_RACES_PER_HOUR: '2' });
  const press = (body = {}) => answer(post(server.url, PATHS.race, body));
  expect(await info(server)).toMatchObject({ race: true });
  expect(await press({ rival: { bot: 'fox', pace: 0 } })).toEqual([400, 'bad-message']);
  expect([await press(), await press(), await press()]).toEqual([
    [200, undefined],
    [200, undefined],
    [429, 'too-fast'],
  ]);
});

test('the operator can switch it off', async () => {
  const server = await serve({ KUMI_RACE_NOW: 'off' });
  expect(await info(server)).toMatchObject({ race: false });
  expect(await answer(post(server.url, PATHS.race, {}))).toEqual([403, 'not-allowed']);
  await expect(serve({ KUMI_RACE_NOW: 'no' })).rejects.toThrow('on or off');
});
