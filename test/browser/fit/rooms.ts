import { DURATIONS } from '../../../src/match/timing.js';
import { PATHS } from '../../../src/protocol/http.js';
import { openFold } from '../../support/choose.js';
import { ask, gather, join, syncAll, WRONG } from '../../support/client.js';
import { agree, openOwnSeat } from '../../support/room.js';
import { passUntilSeen } from '../../support/staged.js';
import { raceNow } from '../../support/strangers.js';
import { button, winRound } from '../../support/table.js';
import { calm, fits, fitsIn, fitsWith, NAMES, shown, tour, unfold } from './tour.js';

const HANDICAP = { outlines: true, forgive: true };

tour(
  'Join, the lobby, and the ways into a room that fail',
  ['join', 'room', 'seat'],
  async ({ open, stage }) => {
    const page = await open('room/new');
    await fitsIn(page, 'lobby', 'host alone');
    const code = page.url().split('/').at(-1);
    await (await openOwnSeat(page)).fill(NAMES[0]);
    await page.keyboard.press('Enter');
    const guests = [];
    for (const name of NAMES.slice(1)) guests.push(await join(stage.url, { code, name }));
    await fitsWith(page, '.room-reactions', 'own seat');
    await button(page, 'Close').click();
    await button(page, `Options for \u2068${NAMES[3]}\u2069`).click();
    await button(page, 'Remove').click();
    await fitsWith(page, '.confirm', 'removal');
    await button(page, 'Remove').click();
    await button(page, 'Add a bot').click();
    await fitsWith(page, '.room-bots', 'bots');
    await button(page, 'Snail').click();
    await guests[1].drop();
    await button(page, `Options for \u2068${NAMES[2]}\u2069`).click();
    await agree(page, 'Hand this seat over', 'Show the link');
    await openFold(page);
    await button(page, 'Move to another device').click();
    await unfold(page);
    await page.getByRole('radio', { name: '10', exact: true }).click();
    await fitsWith(page, '.room-remark', 'host unfolded');

    await page.goto(`${stage.url}#/`);
    await fitsWith(page, 'text=Back to your room', 'home of a host');
    await page.goto(`${stage.url}#/join`);
    await shown(page, '.room-join');
    await button(page, 'Join').click();
    await fitsWith(page, '.room-fault', 'join');

    const people = await gather(stage.url, 3);
    for (const [i, one] of people.entries()) await one.ask({ type: 'name', name: NAMES[i] });
    const invite = `${stage.url}#/room/${people[0].room.code}`;
    await page.goto(invite);
    await shown(page, '[data-you]');
    await unfold(page);
    await fitsIn(page, 'lobby', 'guest');
    await join(stage.url, { code: people[0].room.code });
    await people[0].ask({ type: 'hand-over', seat: 4 });
    await fitsWith(page, 'text=Make it a party', 'offer of a party');

    const other = await open(`seat/${people[0].room.code}/spent`);
    await fitsWith(other, 'main:not(.room-waiting *) .button', 'a spent seat link');

    // One of each remedy. The page words a refusal from its reason alone.
    for (const reason of [
      'no-such-room',
      'room-locked',
      'outdated',
      'no-sockets',
      'no-server',
      'intercepted',
    ]) {
      await page.route(`**/${PATHS.join}`, (route) =>
        route.fulfill({ status: 403, json: { reason } }),
      );
      await page.goto('about:blank');
      await page.goto(invite);
      await fitsWith(page, 'main:not(.room-waiting *) .button', `trouble ${reason}`);
    }
  },
);

tour(
  'a room of four in every phase, and its television',
  ['room', 'watch'],
  async ({ open, stage, network }) => {
    const rivals = await gather(stage.url, 3);
    const [host] = rivals;
    for (const [i, one] of rivals.entries()) await one.ask({ type: 'name', name: NAMES[i] });
    const page = await open(`room/${host.room.code}`, network.url);
    await shown(page, '[data-you]');
    await (await openOwnSeat(page)).fill(NAMES[3]);
    await page.keyboard.press('Enter');
    await button(page, 'Close').click();
    await host.until(({ room }) => room.players[3].name === NAMES[3]);
    for (const seat of [1, 4]) await host.ask({ type: 'handicap', seat, handicap: HANDICAP });
    await host.ask({ type: 'settings', cardsToWin: 2, waitForAll: true });
    const tv = await open(`watch/${host.room.watch}`);
    await fitsIn(tv, 'lobby', 'tv');
    const both = async (phase, note = '') => {
      await fitsIn(page, phase, `room${note}`);
      await fitsIn(tv, phase, `tv${note}`);
    };

    await host.ask({ type: 'start' });
    await both('turning');
    await host.ask({ type: 'turn', round: 1 });
    await both('countdown');
    await stage.pass(DURATIONS.countdown, rivals);
    await rivals[1].call(WRONG);
    await host.ask({ type: 'settings', locked: true });
    await host.ask({ type: 'hand-over', seat: 4 });
    await both('racing');
    await button(page, 'Menu').click();
    await shown(page, '.room-menu');
    await button(page, `Options for ${NAMES[0]}`).click();
    await button(page, 'Back to the lobby').click();
    await unfold(page);
    await fits(page, 'room menu');
    await page.getByRole('switch', { name: 'Watchers see the cloths' }).click();
    await page.keyboard.press('Escape');
    await Promise.all([calm(page), calm(tv)]);
    await host.call();
    await stage.pass(1000, rivals);
    await both('racing', ' finishing');
    await stage.pass(DURATIONS.finishing - 500, rivals);
    await both('verdict');
    await stage.pass(DURATIONS.verdict, rivals);
    await Promise.all([calm(page), calm(tv)]);
    await both('turning', ' result');

    await stage.nextCard(rivals);
    await both('racing', ' match point');
    await button(page, 'Menu').click();
    await button(page, 'Pause').click();
    await fitsWith(page, 'text=Resume', 'room paused');
    await fits(tv, 'tv paused');
    await button(page, 'Resume').first().click();
    await host.until(({ view }) => !view.paused);
    await host.call();
    await stage.pass(DURATIONS.finishing + DURATIONS.verdict, rivals);
    await Promise.all([calm(page), calm(tv)]);
    await both('over');
    network.cut();
    await fitsWith(page, '.room-offline', 'room offline');
  },
);

tour('Race now, from the wait to the end', ['race'], async ({ open, stage }) => {
  const page = await open('');
  const asked = page.waitForRequest(`**/${PATHS.race}`);
  await page.route(`**/${PATHS.race}`, () => undefined, { times: 1 });
  await page.goto(`${stage.url}#/race`);
  await asked;
  await fitsWith(page, 'text=Cancel', 'race asking');
  await page.reload();
  await fitsWith(page, '[data-you]', 'race wait');
  const rivals = [await raceNow(stage.url), await raceNow(stage.url)];
  await fitsWith(page, '[data-seat="3"]', 'race wait of three');
  rivals.push(await raceNow(stage.url));
  const until = (phase) => passUntilSeen(stage, rivals, phase);
  for (let card = 1; card <= 3; card++) {
    await until('racing');
    await shown(page, '[data-phase="racing"]');
    if (card === 3) await fitsIn(page, 'racing', 'race');
    for (const rival of rivals) rival.send({ type: 'move', round: card, layout: 'M:a1-b1' });
    await syncAll(rivals);
    await winRound(page);
    await until('verdict');
  }
  await until('over');
  await calm(page);
  await rivals[0].ask({ type: 'rematch' });
  await fitsWith(page, '.quick-next', 'race over');
  for (const rival of rivals.slice(1)) await rival.ask({ type: 'rematch' });
  await button(page, 'Rematch').click();
  await until('racing');
  await Promise.all(rivals.map((rival) => rival.drop()));
  await shown(page, '.quick-again', 500);
  await fitsWith(page, '.quick-again', 'race alone');
  await winRound(page);
  // The call is held until no faster one can come (J12).
  while (!(await page.locator('.result').count())) await stage.pass(100);
  for (const { room, secret } of rivals)
    await ask(stage.url, PATHS.leave, { code: room.code, secret });
  await stage.pass(DURATIONS.verdict);
  await shown(page, '.quick-left');
  await calm(page);
  await fitsWith(page, '.quick-left', 'race won alone');
});
