import { PARTY_LIMITS } from '../../../src/match/party.js';
import { DURATIONS } from '../../../src/match/timing.js';
import { CLASS_LIMITS } from '../../../src/protocol/class.js';
import { choose, openFold } from '../../support/choose.js';
import { makeClass } from '../../support/class.js';
import { join, WRONG } from '../../support/client.js';
import { build, crowd } from '../../support/crowd.js';
import { build as lay, button, winRound, wrongLayout } from '../../support/table.js';
import { amidConfetti, calm, fits, fitsIn, fitsWith, NAMES, shown, tour, unfold } from './tour.js';

/** A party whose set-up form is open on the big screen, with scripted players of long names. */
async function setUp(open, stage, count: number) {
  const wall = await open('party');
  await shown(wall, '.party-lobby');
  const code = wall.url().split('/').at(-1);
  const players = await crowd(stage.url, code, count);
  await wall.getByRole('button', { name: 'Set up' }).click();
  await openFold(wall);
  await wall.getByRole('switch', { name: /type/i }).click();
  await players[0].until(({ room }) => room.settings.names === 'typed');
  const nameOf = (i) => (i < 4 ? NAMES[i] : NAMES[i % 4].slice(0, -2) + i);
  await Promise.all(players.map((one, i) => one.ask({ type: 'name', name: nameOf(i) })));
  const turn = async () => {
    await button(wall, 'Turn over the card').click();
    await players[0].phase('countdown');
  };
  const endRound = async () => {
    await button(wall, 'End the round').click();
    while (players[0].view.phase === 'racing') await stage.pass(100, [players[0]]);
  };
  const finish = async () => {
    await button(wall, 'Menu').click();
    await button(wall, 'End the party').click();
    await button(wall.getByRole('group'), 'End the party').click();
    await wall.keyboard.press('Escape');
  };
  return { wall, code, players, turn, endRound, finish };
}

tour(
  'a party of six: its screens and its report',
  ['party', 'reports'],
  async ({ open, stage }) => {
    const { wall, code, players, turn, endRound, finish } = await setUp(open, stage, 5);
    await fitsWith(wall, '.party-set-up', 'party set-up');
    await button(wall, 'Close').click();
    const phone = await open(`room/${code}`);
    await shown(phone, '[data-you]');
    await phone.getByLabel('Your name').fill('Ŵ'.repeat(20));
    await phone.keyboard.press('Enter');
    await players[0].sync();
    const both = async (phase) => {
      await fitsIn(wall, phase, 'wall');
      await fitsIn(phone, phase, 'party phone');
    };
    await both('lobby');
    await button(wall, 'Start').click();
    await both('turning');
    await turn();
    await both('countdown');
    await stage.pass(DURATIONS.countdown, players);
    await players[4].call(WRONG);
    await build(players.slice(0, 2));
    await stage.pass(25_000, players);
    await both('racing');

    const desk = await wall.context().newPage();
    await desk.goto(`${stage.url}#/party/desk/${code}`);
    await shown(desk, '.party-players');
    await button(desk, `Options for ${NAMES[0]}`).click();
    await unfold(desk);
    await fitsIn(desk, 'racing', 'desk');
    await desk.close();
    await button(wall, 'Menu').click();
    await unfold(wall);
    await button(wall, 'Host’s view').click();
    await button(wall, 'Show it').click();
    await button(wall, 'Open on another device').click();
    await fitsWith(wall, '.host-view-link .qr-code', 'wall menu');
    await wall.evaluate(() => {
      navigator.clipboard.writeText = async (text) => void (window.name = text);
    });
    await button(wall, 'Link to the host’s view').click();
    await wall.keyboard.press('Escape');
    const transfer = (await wall.evaluate(() => window.name)).split('/').at(-1);
    const device = await join(stage.url, { code, transfer, as: 'desk' });
    await stage.pass(1000, players);
    await shown(wall, 'text=Cut it off');

    await build(players.slice(2, 4));
    await stage.pass(1000, players);
    await calm(wall);
    await fitsWith(wall, '.count', 'wall last builders');
    await endRound();
    await both('verdict');
    await stage.pass(DURATIONS.verdict, players);
    await turn();
    await stage.pass(DURATIONS.countdown, players);
    await build(players.slice(0, 4));
    await stage.pass(25_000, players);
    await endRound();
    await finish();
    await both('over');
    await device.drop();

    await shown(wall, 'text=Your report');
    await button(wall, 'Your report').click();
    await fitsWith(wall, '.confirm', 'wall asking before the report');
    await wall.goto(`${stage.url}#/reports`);
    await shown(wall, '.party-reports');
    await wall.getByRole('link', { name: '6 players' }).click();
    await fitsWith(wall, '.findings', 'report');
    await button(wall, `Replay: ${NAMES[0]}`).click();
    await fitsWith(wall, 'dialog', 'report replay');
    await wall.goto(`${stage.url}#/reports`);
    await fitsWith(wall, '.party-reports', 'kept reports');
  },
);

for (const [scoring, count] of [
  ['Teams', PARTY_LIMITS.players.max],
  ['One goal', 6],
] as const) {
  tour(
    `the big screen with ${count} players, scored as ${scoring}`,
    ['room'],
    async ({ open, stage }) => {
      const { wall, players, turn, endRound, finish } = await setUp(open, stage, count);
      const label = `wall ${scoring}`;
      await choose(wall, scoring);
      if (scoring === 'Teams') {
        await choose(wall, String(PARTY_LIMITS.teams.max));
        await fits(wall, 'party set-up for teams');
      }
      await button(wall, 'Close').click();
      await fitsIn(wall, 'lobby', label);
      await button(wall, 'Start').click();
      await turn();
      await stage.pass(DURATIONS.countdown, players);
      await build(players.slice(0, count / 3));
      await stage.pass(1000, players);
      await calm(wall);
      await fitsIn(wall, 'racing', label);
      await endRound();
      await fitsIn(wall, 'verdict', label);
      await amidConfetti(wall, finish);
      await fitsIn(wall, 'over', label);
      await Promise.all(players.map((player) => player.drop()));
    },
  );
}

tour('a party whose host plays on a phone', ['room'], async ({ open, stage }) => {
  const page = await open('room/new');
  await shown(page, '[data-you]');
  const guests = await crowd(stage.url, page.url().split('/').at(-1), 4);
  await shown(page, 'text=Make it a party');
  await button(page, 'Make it a party').click();
  await fitsWith(page, '.confirm', 'question of a party');
  await button(page, 'Make it a party').click();
  await fitsWith(page, 'text=I play too', 'playing host lobby');
  await button(page, 'Start').click();
  await shown(page, 'text=Turn over the card');
  await button(page, 'Turn over the card').click();
  await guests[0].phase('countdown');
  await stage.pass(DURATIONS.countdown, guests);
  await shown(page, '[data-card]');
  await lay(page, await wrongLayout(page));
  await button(page, 'Kumi Kumi!').click();
  await shown(page, '[data-verdict] .picture');
  await fitsWith(page, 'text=Call again in', 'playing host wrong call');
  await button(page, 'Menu').click();
  await fitsWith(page, 'dialog', 'playing host menu');
  await button(page, 'Pause').click();
  await page.keyboard.press('Escape');
  await fitsWith(page, 'text=Resume', 'playing host paused');
  await button(page, 'Resume').first().click();
  await guests[0].until(({ view }) => !view.paused);
  await stage.pass(10_000, guests);
  await page.clock.runFor(10_000);
  await button(page, 'Clear').click();
  await winRound(page);
  await stage.pass(1000, guests);
  await calm(page);
  await fitsWith(page, 'text=Play an extra card', 'playing host done');
  await button(page, 'Play an extra card').click();
  await fitsWith(page, '[data-cloth=""]', 'an extra card');
  await Promise.all(guests.map((guest) => guest.drop()));
});

tour('a class’s party, with the longest names', ['party', 'reports'], async ({ open, stage }) => {
  const names = NAMES.map((name) => `${name} `.repeat(3).slice(0, CLASS_LIMITS.name));
  const made = await makeClass(stage.url, names, { title: names[3] });
  const page = await open(`party/class/${made.id}`);
  await fitsWith(page, 'text=have that class’s key', 'a class’s party with no key');
  await page.goto(made.link);
  await shown(page, '[data-pupil]');
  await page.goto(`${stage.url}#/party/class/${made.id}`);
  await shown(page, '.party-lobby');
  const code = page.url().split('/').at(-1);
  const players = await Promise.all(
    made.pupils.map(({ pass }) => join(stage.url, { code, passes: [pass] })),
  );
  await page.goto(`${stage.url}#/party/desk/${code}`);
  await shown(page, `text=${names[0]}`);
  await button(page, 'Start').click();
  await button(page, 'Turn over the card').click();
  await players[0].phase('countdown');
  await stage.pass(DURATIONS.countdown, players);
  await build(players.slice(0, 2));
  await stage.pass(25_000, players);
  await fitsWith(page, '[data-standing="stuck"]', 'a class’s desk');
  await button(page, 'End the round').click();
  await shown(page, '[data-phase="verdict"]');
  await button(page, 'Menu').click();
  await shown(page, 'text=Report so far');
  await page.goto(`${stage.url}#/reports`);
  await fitsWith(page, '.newest-report', 'a class’s kept report');
  await page.locator('.newest-report a').click();
  await fitsWith(page, `.report-body >> text=${names[0]}`, 'a class’s report');
});
