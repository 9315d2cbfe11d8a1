import { expect, test } from 'vitest';
import { fakePage } from '../../../test/support/local-game.js';
import { openGame } from '../../../test/support/players.js';

test('a report reaches its room by the host’s seat, whoever is playing', async () => {
  fakePage();
  const game = await openGame();
  const { keepSeat } = await import('../play/room/kept.js');
  const { hostSeatOf } = await import('./host-seat.js');
  const [host, room] = [game.present.value, { code: 'BCDFGHJK', secret: 'as reported' }];
  keepSeat({ code: room.code, secret: 'moved back', hosts: 'party' });
  game.switchPlayer(game.add('Mia').id);
  keepSeat({ code: room.code, secret: 'a pupil’s' });
  game.add('Leo');
  expect(hostSeatOf(room).secret).toBe('moved back');
  game.removePlayer(host.id);
  expect(hostSeatOf(room).secret).toBe('as reported');
});
