import { DURATIONS } from '../../src/match/timing.js';
import { HOST_VIEW_LINK_LIFE } from '../../src/protocol/party.js';
import { choose, openFold } from '../support/choose.js';
import { expect, expectAccessible } from '../support/browser.js';
import { build as script, crowd } from '../support/crowd.js';
import {
  codeOf,
  faces,
  linkToHostView,
  remove,
  showPrivately,
  WALL,
} from '../support/party-pages.js';
import { saveDeck } from '../support/party.js';
import { expectSeated, passVerdict, startRace } from '../support/room.js';
import { test } from '../support/staged.js';
import { button, expectPhase, passUntil, stopTime } from '../support/table.js';

test('a clicker leads a party, and no knock or double click ends a round', async ({
  phone,
  stage,
}) => {
  const wall = await phone(WALL);
  await stopTime(wall);
  await wall.goto(`${stage.url}#/party`);
  await passUntil(wall, 'lobby', 100);
  const players = await crowd(stage.url, codeOf(wall), 2);
  await stage.pass(1000, players);
  const press = async (...keys: string[]) => {
    for (const key of keys) await wall.keyboard.press(key);
    await wall.clock.runFor(1000);
  };
  await button(wall, 'Start').click();
  await button(wall, 'Lock the door').click();
  await expectPhase(wall, 'turning');
  await press('Enter', 'Enter');
  await expectPhase(wall, 'countdown');
  await expect(button(wall, 'Lock the door')).toHaveAttribute('aria-pressed', 'true');
  await stage.pass(DURATIONS.countdown, players);
  await expectPhase(wall, 'racing');
  await press('.');
  await expect(button(wall, 'Resume')).toBeVisible();
  await press('ArrowRight');
  await expect(button(wall, 'Pause')).toBeVisible();

  await press('PageDown', 'PageDown');
  await expect(wall.getByRole('main').getByText('Press again to end the round')).toBeVisible();
  await button(wall, 'Lock the door').focus();
  await press('Enter');
  await expect(button(wall, 'Lock the door')).toHaveAttribute('aria-pressed', 'false');
  await expectPhase(wall, 'racing');
  await press('PageDown');
  await expectPhase(wall, 'verdict');
  await stage.pass(DURATIONS.verdict, players);
  await expectPhase(wall, 'turning');
  await press(...Array(6).fill('PageUp'));
  await press('PageDown');
  await expect(wall.getByText('One solution · 2 / 6')).toBeVisible();
  await expectPhase(wall, 'turning');
  await Promise.all(players.map((player) => player.drop()));
});

test('what is the host’s stays off the wall and off pupils’ phones', async ({
  phone,
  stage,
  skip,
}) => {
  const [wall, pupil, tablet] = [await phone(WALL), await phone(), await phone()];
  await pupil.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const isAwake = () => pupil.evaluate(() => window.locks.size > 0);
  await wall.goto(`${stage.url}#/party`);
  await expectPhase(wall, 'lobby');
  await pupil.goto(wall.url());
  await expect(faces(wall)).toHaveCount(1);
  const others = await crowd(stage.url, codeOf(wall), 3);

  // The code for the host's view is no use to a player, runs out, and works once.
  await button(wall, 'Menu').click();
  // The open list of players pushes the code below the edge of the screen.
  await wall.getByRole('dialog').getByText('4 players').click();
  await showPrivately(wall, 'Host’s view');
  await pupil.goto(await linkToHostView(wall));
  await pupil.getByRole('link', { name: 'Go to the party' }).click();
  await expectSeated(pupil, 1);
  await wall.clock.setFixedTime(Date.now() + HOST_VIEW_LINK_LIFE);
  await expect(wall.getByText('That code has run out.')).toBeVisible();
  await tablet.goto(await linkToHostView(wall));
  await expect(
    wall.getByRole('dialog').getByText('Another device has the host’s view.'),
  ).toBeVisible();
  await expect(wall.getByRole('img', { name: 'QR code of the host’s view' })).toHaveCount(0);
  await button(wall, 'Close').click();
  await expect(button(tablet, 'Start')).toBeVisible();
  await expect(tablet.getByRole('switch', { name: 'I play too' })).toHaveCount(0);

  // A late start and the time limit hold each other back.
  await button(tablet, 'Options for Coral Panda').click();
  await tablet.getByText('Handicaps').click();
  await choose(tablet, '40 s');
  await wall.getByRole('button', { name: 'Set up' }).click();
  await openFold(wall);
  await wall.getByRole('radio', { name: '30 s', exact: true }).click();
  await expect(wall.getByText('The time limit has not changed.')).toBeVisible();
  await expect(wall.getByRole('radio', { name: '1 min 30 s' })).toBeChecked();
  await expect(wall.getByText(/late start/i)).toHaveCount(0);
  await choose(tablet, 'No');
  await choose(wall, '30 s');
  await expect(tablet.getByRole('radio', { name: '40 s' })).toHaveCount(0);
  await choose(wall, 'No limit');
  await wall.getByRole('switch', { name: /type/ }).click();
  await button(wall, 'Close').click();
  await others[0].until(({ room }) => room.settings.names === 'typed');

  // Two build it. One leaves and keeps the place, and the other is removed.
  await others[0].ask({ type: 'name', name: 'Ada' });
  await others[1].ask({ type: 'name', name: 'Rude' });
  await startRace(wall, skip);
  for (const other of others.slice(0, 2)) await script([other]);
  others[0].send({ type: 'leave' });
  await button(wall, 'End the round').click();
  await passVerdict(wall, skip);
  await expect(wall.getByRole('list', { name: 'Scores' })).toContainText(/Ada.*Rude/);
  await expectPhase(tablet, 'turning');
  await expect(tablet.getByRole('img', { name: 'Rude’s cloth' }).locator('.rim')).not.toHaveCount(
    0,
  );
  await remove(tablet, 'Rude');
  await expect(wall.getByText('Rude')).toHaveCount(0);
  await remove(tablet, 'Coral Panda');
  await tablet.getByText('No longer here (3)').click();
  await button(tablet, 'Options for Rude').click();
  await tablet.getByLabel('New name').fill('Bo');
  await button(tablet, 'Rename').click();
  await expect(button(tablet, 'Options for Bo')).toBeVisible();
  await expectAccessible(tablet);
  await expect(pupil.getByText('The host has removed you')).toBeVisible();
  await button(tablet, 'Let back').last().click();
  await expect(button(tablet, 'Let back')).toHaveCount(1);
  await button(pupil, 'Try again').click();
  await expectSeated(pupil, 1);
  await expect.poll(isAwake).toBe(true);

  await button(wall, 'Cut it off').click();
  await expect(tablet.getByText('This device no longer has the host’s view.')).toBeVisible();
  await button(wall, 'Menu').click();
  await button(wall, 'End the party').click();
  await button(wall.getByRole('group'), 'End the party').click();
  await expect(wall.getByRole('dialog')).toHaveCount(0);
  await expect(pupil.getByRole('heading', { name: /^Well done, .?Ada/ })).toBeVisible();
  await expect(pupil.getByText('Good game!')).toBeVisible();
  await expect(pupil.locator('[data-you]')).not.toContainText('points');
  await expect.poll(isAwake).toBe(false);
  await Promise.all(others.map((other) => other.drop()));
});

test('the workshop hosts a party with its deck', async ({ phone, stage }) => {
  const wall = await phone(WALL);
  await wall.goto(new URL(await saveDeck(wall, 'workshop'), stage.url).href);
  await button(wall, 'Play').click();
  await button(wall, 'Host a party').click();
  await expectPhase(wall, 'lobby');
  const [guest] = await crowd(stage.url, codeOf(wall), 1);
  expect(guest.room).toMatchObject({ party: true, deck: { title: 'Sea', size: 1 } });
});
