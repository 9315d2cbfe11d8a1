import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { beforeAll, describe, test } from 'vitest';
import { gather } from '../support/client.js';
import { kumi } from '../support/kumi.js';
import { fixture, fixturePath, RELEASES, serveReleaseData } from './release.js';
import { playOn } from './rooms.js';

describe.concurrent.for(RELEASES)('release %s', (release) => {
  let server;
  beforeAll(async () => {
    server = await serveReleaseData(release);
    return () => server.stop();
  });

  test('the rooms in its data folder are played on', async () => {
    await playOn(server.url, fixture(`${release}/sqlite-rooms.json`));
  });

  test('its example bot wins a match', async ({ expect, onTestFinished }) => {
    const [host] = await gather(server.url, 1);
    const invite = `${server.url}#/room/${host.room.code}`;
    const bot = promisify(execFile)(process.execPath, [
      fixturePath(`${release}/bot.js`),
      invite,
      '0',
    ]);
    onTestFinished(() => void bot.child.kill());
    await Promise.race([bot, host.until(({ room }) => room.players[1]?.connected)]);
    await host.ask({ type: 'settings', cardsToWin: 1 });
    expect(await host.ask({ type: 'start' })).toBeNull();
    await host.ask({ type: 'turn', round: host.view.round });
    expect((await bot).stdout).toBe('Seat 2 wins.\n');
  });

  test('its deck file is read whole', ({ expect }) => {
    const { status, stdout } = kumi(['deck', 'show', fixturePath(`${release}/deck.txt`), '--json']);
    expect(status, 'the last card cannot be built').toBe(1);
    expect(JSON.parse(stdout).cards.map(({ name, pattern }) => [name, pattern])).toEqual([
      ['Fish', '.GY./MVGY/..VM'],
      ['花子の旗', 'MMMM/CCCC/YYYY'],
      [null, '.CC./OVVO/Y..Y'],
      ['Cœur', 'MMCC/YYMM/CCYY'],
      ['<b>Bar', 'VVGGOO'],
      ['Sea', 'CCVGC'],
    ]);
  });
});
