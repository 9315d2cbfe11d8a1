import { expect, test } from 'vitest';
import { ManualClock } from '../../../../test/support/clock.js';
import { loadRoom } from '../../../../test/support/memory-room.js';
import { solutionOf } from '../../../match/match.js';
import { enter } from '../../room/door.js';
import { receive } from '../../room/messages.js';
import { partyRoster } from './roster.js';

/** A party on a manual clock, whose store is in memory. `crash` loads it anew from there. */
function open() {
  const clock = new ManualClock();
  const kept = { roster: partyRoster('host', null), events: [], records: [], saves: 0 };
  const store = {
    async save(lease, change) {
      const { roster, clearLog, events, record } = JSON.parse(JSON.stringify(change));
      if (clearLog) Object.assign(kept, { events: [], records: [] });
      kept.roster = roster ?? kept.roster;
      kept.events.push(...events);
      kept.records.push(...(record ? [record] : []));
      kept.saves++;
      return lease;
    },
  };
  const config = { allowance: 400, maxWatchers: 1 };
  const load = () => {
    const log = kept.events.length > 0 ? [...kept.events] : null;
    return loadRoom({ roster: kept.roster, log, store, clock, config });
  };
  const party = {
    clock,
    kept,
    room: load(),
    crash() {
      party.room.close('restarting');
      party.room = load();
    },
    join(hash, as?) {
      const { room } = party;
      const guest = {
        ticket: { hash, name: null, as },
        heard: [],
        state: null,
        closed: null,
        send(type, payload) {
          guest.heard.push(type);
          if (type === 'state') guest.state = payload;
        },
        close: (reason) => (guest.closed = reason),
        say: (type, payload = {}) => receive(room, guest, type, payload),
      };
      void enter(room, guest);
      return guest;
    },
  };
  return party;
}

test("one player's calls cost the store nothing, and the others no state", async () => {
  const { clock, kept, room, join } = open();
  const [host, desk] = [join('host'), join('host', 'desk')];
  const players = Array.from({ length: 100 }, (_, i) => join(`player ${i}`));
  host.say('start');
  while (!host.state?.view) await clock.advance(0);
  host.say('turn', { round: 1 });
  await clock.advance(4_000);
  const layout = solutionOf(room.state.match);
  const [first, last] = [players[0], players[99]];
  first.say('call', { round: 1, layout });
  await clock.advance(2_000);

  const { saves } = kept;
  for (const guest of [host, first, last]) guest.heard = [];
  for (const player of players.slice(1, 61)) {
    player.say('call', { round: 1, layout });
    await clock.advance(50);
  }
  await clock.advance(1_000);
  expect(kept.saves).toBe(saves);
  expect(last.heard).toEqual([]);
  expect(new Set([...host.heard, ...first.heard])).toEqual(new Set(['tally']));
  expect(first.heard.length).toBeLessThanOrEqual(4);
  expect(host.heard.length).toBeLessThanOrEqual(13);

  await clock.advance(20_000);
  expect(desk.state.party.desk.filter(({ stuck }) => stuck === 'idle')).toHaveLength(39);
});
