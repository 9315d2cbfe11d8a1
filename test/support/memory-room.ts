import { pino } from 'pino';
import { solutionOf } from '../../src/match/match.js';
import { createMetrics } from '../../src/server/base/metrics.js';
import { hashOf } from '../../src/server/base/secret.js';
import { roomKinds } from '../../src/server/kinds/kinds.js';
import { enter, exit } from '../../src/server/room/door.js';
import { receive } from '../../src/server/room/messages.js';
import { Room } from '../../src/server/room/room.js';
import { seededChance } from './chance.js';
import { ManualClock } from './clock.js';

/** A room with no sockets, on a test's own store and clock. */
export function loadRoom({ roster, log = null, deck = null, watch = 'watch', ...given }) {
  const { store, clock, config, chance = seededChance(1), onOffer = () => undefined } = given;
  const kinds = roomKinds(onOffer, { met: async () => [], book: async () => null });
  const keys = { id: 'id', code: 'code', watch };
  const stored = { keys, lease: { id: 'id', epoch: 1, seq: 0 }, roster, deck, log };
  const services = { store, clock, chance, config, log: pino({ level: 'silent' }) };
  return new Room(stored, kinds, { ...services, metrics: createMetrics() });
}

/** A room whose store is in memory, with its visitors. `restart` loads it anew from there. */
export function memoryRoom(roster, { allowance = 400, onOffer = undefined } = {}) {
  const clock = new ManualClock(async () => {
    do await new Promise(setImmediate);
    while (!world.room.idle);
  });
  const stored = { roster, deck: null, watch: 'watch', log: [], saves: 0, plays: 0, results: [] };
  const store = {
    async save(lease, change) {
      const { clearLog, events, active, ...fields } = JSON.parse(JSON.stringify(change));
      Object.assign(stored, fields, { log: [...(clearLog ? [] : stored.log), ...events] });
      stored.results.push(...(fields.class?.results ?? []));
      stored.saves++;
      stored.plays += Number(active);
      return lease;
    },
  };
  const services = { store, clock, chance: seededChance(1), onOffer };
  const load = () => {
    const log = stored.log.length > 0 ? stored.log : null;
    return loadRoom({ ...stored, ...services, log, config: { allowance, maxWatchers: 9 } });
  };

  const world = {
    clock,
    stored,
    room: load(),
    async restart() {
      world.room.close('restarting');
      world.room = load();
      await world.room.run(() => undefined);
    },
    /** `hash` stands for a secret, and `link` for the token of a link. */
    async join(hash, { link = undefined, ...fields } = {}) {
      const { room } = world;
      const guest = {
        ticket: { hash, name: null, transfer: link && hashOf(link), ...fields },
        heard: [],
        closed: null,
        send(type, payload) {
          guest.heard.push({ ...payload, type });
          if (type === 'state') Object.assign(guest, payload);
        },
        close: (reason) => (guest.closed = reason),
        got: (type) => guest.heard.filter((message) => message.type === type),
        /** Gives the reason for which it was refused, or `null`. */
        async say(type, payload = {}) {
          const before = guest.heard.length;
          receive(room, guest, type, { round: guest.view?.round, ...payload });
          await clock.advance(0);
          return guest.heard.slice(before).find(({ type }) => type === 'refused')?.reason ?? null;
        },
        move: () => guest.say('move', { layout: 'M:a1-b1' }),
        win: () => guest.say('call', { layout: solutionOf(room.state.match) }),
        drop: () => exit(room, guest),
        async until(phase) {
          for (let i = 0; i < 200 && guest.view?.phase !== phase; i++) await clock.advance(100);
          if (guest.view?.phase !== phase) throw new Error(`the room never came to ${phase}`);
        },
        /** As a host, goes on to the next race. */
        async deal() {
          if (!guest.view || guest.view.phase === 'over') await guest.say('start');
          await guest.until('turning');
          await guest.say('turn');
          await guest.until('racing');
        },
      };
      await enter(room, guest);
      return guest;
    },
    async crowd(...hashes) {
      const guests = [];
      for (const hash of hashes) guests.push(await world.join(hash, { name: hash }));
      return guests;
    },
  };
  void world.room.run(() => undefined);
  return world;
}
