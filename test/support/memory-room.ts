import { pino } from 'pino';
import { createMetrics } from '../../src/server/base/metrics.js';
import { roomKinds } from '../../src/server/kinds/kinds.js';
import { Room } from '../../src/server/room/room.js';
import { seededChance } from './chance.js';

/** A room with no sockets, on a test's own store and clock. */
export function loadRoom({
  roster,
  log = null,
  deck = null,
  store,
  clock,
  config,
  onOffer = () => {},
}) {
  const keys = { id: 'id', code: 'code', watch: 'watch' };
  const stored = { keys, lease: { id: 'id', epoch: 1, seq: 0 }, roster, deck, log };
  const chance = seededChance(clock.now());
  const services = { store, clock, chance, config, log: pino({ level: 'silent' }) };
  return new Room(stored, roomKinds(onOffer), { ...services, metrics: createMetrics() });
}
