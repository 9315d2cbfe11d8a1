import { expect, test, vi } from 'vitest';
import { fakePage } from '../../../../test/support/local-game.js';
import { changePlayer } from '../../data/players/players.js';
import { readProgress, recordDaily } from '../../data/progress/store.js';
import { cardId } from '../../data/progress/swaps.js';
import { asPlayer } from '../../platform/owners.js';
import { chooseChild } from '../../play/solo/child.js';
import { noteOpened, noteSent, senderOf } from '../../play/solo/friends.js';
import { standingsAt } from './standings.js';

vi.hoisted(() => vi.stubGlobal('addEventListener', () => undefined));

const [DAILY, CARD] = [{ name: 'classic', day: 72 }, { pattern: 'MCY' }];
const table = () => standingsAt(DAILY, cardId('classic', CARD));

function link(name, tag, time, card = CARD) {
  const run = { set: 'classic', card, time, hinted: false };
  const sender = senderOf(run, tag, readProgress().swaps);
  return { ...run, name, sender };
}

test('H5: the table goes by time, lists nobody twice, and keeps a Child’s time to itself', () => {
  fakePage();
  vi.setSystemTime(new Date(2027, 2, 3, 12));
  for (const [order, name] of ['first', 'idle', 'small'].entries())
    changePlayer(name, { name, order });
  const build = (time) => recordDaily('classic', 72, { time, wrongCalls: 0, hinted: false });
  build(21_000);
  const sisters = asPlayer('small', () => {
    chooseChild(true);
    build(72_000);
    const sent = link('Sis', 'sister', 72_000);
    noteSent(sent, sent.sender);
    return sent;
  });
  const elsewhere = link('Other card', 'others', 1000, { pattern: 'YCM' });
  const untagged = { ...sisters, sender: undefined };
  for (const one of [sisters, untagged, link('Gran', 'granny', 18_200), elsewhere]) noteOpened(one);
  expect(
    table().map(({ name, who, result, untimed }) => [name, who, result?.time, untimed]),
  ).toEqual([
    ['Gran', 'friend', 18_200, false],
    ['first', 'you', 21_000, false],
    ['small', 'device', 72_000, true],
    ['idle', 'device', undefined, false],
  ]);
  expect(asPlayer('idle', table), 'friends are personal').toHaveLength(3);
  chooseChild(true);
  expect(table().every(({ untimed }) => untimed)).toBe(true);
});
