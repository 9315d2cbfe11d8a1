import fc from 'fast-check';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { WRONG } from '../../../test/support/client.js';
import { ManualClock } from '../../../test/support/clock.js';
import { solutionOf } from '../../match/match.js';
import { totalsIn } from '../../match/party-score.js';
import { MESSAGES } from '../../protocol/schema.js';
import { createMetrics } from '../base/metrics.js';
import { reportOf } from '../http/report.js';
import { receive } from './messages.js';
import { partyRoster } from './party-roster.js';
import { Room } from './room.js';
import { enter, exit } from './seating.js';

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
  const services = {
    store,
    clock,
    config,
    log: pino({ level: 'silent' }),
    metrics: createMetrics(),
  };
  const load = () => {
    const log = kept.events.length > 0 ? [...kept.events] : null;
    const keys = { id: 'id', code: 'code', watch: 'watch' };
    return new Room({ keys, lease: {}, roster: kept.roster, deck: null, log }, services);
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
  const layout = solutionOf(room.state.game.match);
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

test('fuzz: whatever is sent, and whenever it crashes, the report has the points announced', async () => {
  const party = open();
  const tickets = [['host'], ['host', 'desk'], [null], ['a'], ['b'], ['c']];
  const guests = tickets.map((ticket) => party.join(...ticket));
  const small = fc.integer({ min: 0, max: 5 });
  const optional = {
    seat: small,
    team: small,
    name: fc.constantFrom('Sam', null),
    change: fc.constantFrom({ lock: 10 }, { lock: null }),
    cards: fc.constant(3),
    hostPlays: fc.boolean(),
    autoTurn: fc.boolean(),
    timeLimit: fc.constantFrom(null, 5),
    scoring: fc.constantFrom('race', 'teams', 'together'),
    names: fc.constantFrom('typed', 'generated'),
  };
  const step = fc.record({
    who: fc.nat(5),
    type: fc.oneof(
      fc.constantFrom(...Object.keys(MESSAGES), 'drop', 'drop', 'crash'),
      fc.constantFrom('call', 'call', 'call', 'turn', 'turn', 'start', 'resume', 'settings'),
    ),
    fields: fc.record(optional, { requiredKeys: [] }),
    isRight: fc.boolean(),
    wait: fc.constantFrom(0, 300, 3_000),
  });
  const [phases, scores] = [new Set(), new Set()];
  for (const [count, { who, type, fields, isRight, wait }] of fc.sample(step, 3_000).entries()) {
    if (guests[who].closed === 'removed') tickets[who] = [`newcomer ${count}`];
    if (guests[who].closed) guests[who] = party.join(...tickets[who]);
    const before = party.room.state.game?.match;
    const layout = isRight && before?.phase === 'racing' ? solutionOf(before) : WRONG;
    if (type === 'crash') party.crash();
    else if (type === 'drop') void exit(party.room, Object.assign(guests[who], { closed: 'drop' }));
    else guests[who].say(type, { ...fields, round: before?.round.number ?? 1, layout });
    await party.clock.advance(wait);
    await party.room.run(() => undefined);

    // An empty room unloads itself, as `restarting`. A fault would close it as `store-failed`.
    expect(party.room.closedFor, type).not.toBe('store-failed');
    if (party.room.closedFor) party.crash();
    const match = party.room.state.game?.match;
    const { players } = reportOf('id', party.kept.roster, party.kept.records);
    const reported = players.flatMap(({ seat, points }) =>
      points ? [[seat, points] as const] : [],
    );
    expect(new Map(reported), type).toEqual(match ? totalsIn(match.past) : new Map());
    if (type === 'crash' && before) expect(totalsIn(match.past)).toEqual(totalsIn(before.past));
    phases.add(match?.phase ?? 'lobby');
    for (const [, points] of reported) scores.add(points);
  }
  expect(phases.size).toBe(6);
  expect(scores.size).toBeGreaterThan(3);
});
