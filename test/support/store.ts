import { Kysely, sql } from 'kysely';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { EMPTY_ROSTER, seated } from '../../src/server/room/roster.js';
import { StaleLeaseError, Store, type Database } from '../../src/server/store/store.js';

export const keys = { id: 'id', code: 'code', watch: 'watch' };
export const roster = seated(EMPTY_ROSTER, { seat: 1, bot: null, name: "Zoë\0'花", hash: 'hash' });
export const event = (at) => ({ type: 'acted' as const, at });

/** What the store must do on any database. `connect` leads to one that is empty before each test. */
export function testStore(connect: () => Database): void {
  let store: Store;
  beforeEach(async () => {
    store = await Store.open(connect());
    await store.create(keys, roster);
  });
  afterEach(() => store.close());

  test('a room comes back as it was saved, and what a save leaves out stays', async () => {
    const deck = { title: 'Fish', set: 'classic' as const, cards: [] };
    let { lease } = await store.load('id');
    lease = await store.save(lease, { deck, events: [event(1), event(2)] });
    await store.save(lease, { events: [event(3)] });
    const room = await store.load('id');
    expect(room).toMatchObject({ keys, roster, deck, log: [event(1), event(2), event(3)] });
    await store.save(room.lease, { deck: null, clearLog: true, events: [event(4)] });
    expect(await store.load('id')).toMatchObject({ deck: null, log: [event(4)] });
    expect(await store.find('watch', 'watch')).toEqual({ id: 'id', seq: 3, roster });
    expect(await store.find('code', 'watch')).toBeNull();
  });

  test("a party's traces are read apart from its results, and are cleared with them", async () => {
    const traces = { 1: [{ time: 1, layout: 'M:a1-b1' }] };
    const record = { party: 'party', record: { round: 1, traces } };
    const lease = await store.save((await store.load('id')).lease, { record });
    expect(await store.records('id')).toEqual([{ party: 'party', record: { round: 1 }, seq: 1 }]);
    expect(await store.traces('id', 1)).toEqual(traces);
    await store.save(lease, { clearLog: true });
    expect(await store.traces('id', 1)).toBeNull();
    const raw = new Kysely(connect());
    expect((await sql`SELECT seq FROM replays`.execute(raw)).rows).toEqual([]);
    await raw.destroy();
  });

  test('a save fails whole once the epoch or the sequence number has moved', async () => {
    const change = { roster: EMPTY_ROSTER, events: [event(9)] };
    const first = await store.load('id');
    const second = await store.load('id');
    await expect(store.save(first.lease, change)).rejects.toThrow(StaleLeaseError);
    await store.save(second.lease, { events: [event(1)] });
    await expect(store.save(second.lease, change)).rejects.toThrow(StaleLeaseError);
    expect(await store.load('id')).toMatchObject({ roster, log: [event(1)] });
  });

  test("a deck that format 1 kept in its room's row comes back, load after load", async () => {
    const deck = { title: 'Fish', set: 'classic', cards: [] };
    const raw = new Kysely(connect());
    await sql`UPDATE rooms SET format = 1, deck = ${JSON.stringify(deck)}`.execute(raw);
    await raw.destroy();
    expect((await store.load('id')).deck).toEqual(deck);
    expect((await store.load('id')).deck).toEqual(deck);
  });

  test('one code never names two rooms', async () => {
    expect(await store.create({ id: 'other', code: 'code', watch: 'other' }, roster)).toBe(false);
  });

  test('of several saves at once on one lease, one lands', async () => {
    const { lease } = await store.load('id');
    const saves = [1, 2, 3, 4].map((at) => store.save(lease, { events: [event(at)] }));
    const results = (await Promise.allSettled(saves)).map(({ status }) => status);
    expect(results.filter((status) => status === 'fulfilled')).toHaveLength(1);
    expect((await store.load('id')).log).toEqual([event(results.indexOf('fulfilled') + 1)]);
  });

  test('of several claims at once one wins, and the last owner can neither save nor load', async () => {
    await store.claim((await store.claims(['id']))[0], 'old');
    const { lease } = await store.load('id', 'old');
    const [seen] = await store.claims(['id', 'deleted']);
    const names = ['a', 'b', 'c', 'd'];
    const won = await Promise.all(names.map((name) => store.claim(seen, name)));
    expect(won.filter(Boolean)).toHaveLength(1);
    await expect(store.save(lease, {})).rejects.toThrow(StaleLeaseError);

    const room = await store.load('id', names[won.indexOf(true)]);
    await expect(store.load('id', 'old')).rejects.toThrow(StaleLeaseError);
    expect(await store.save(room.lease, {})).toMatchObject({ seq: 1 });
  });

  test('a room with no play is deleted, with its log, whatever else was saved', async () => {
    await store.addUptime(0, 500);
    const lease = await store.save((await store.load('id')).lease, { active: true });
    await store.addUptime(500, 99);
    await store.save(lease, { events: [event(1)] });
    expect(await store.deleteIdle(100)).toEqual([]);
    await store.addUptime(599, 1);
    expect(await store.deleteIdle(100)).toEqual(['id']);
    expect(await store.load('id')).toBeNull();
    await store.create(keys, roster);
    expect((await store.load('id')).log).toBeNull();
  });

  test('time that several processes add at once counts once, and a new room starts from it', async () => {
    const year = 365 * 24 * 3.6e6;
    await Promise.all([1, 2, 3, 4].map(() => store.addUptime(0, year)));
    // As from a process that ran on while an older backup was restored.
    await store.addUptime(9 * year, 1);
    expect(await store.uptime()).toBe(year);
    await store.create({ id: 'new', code: 'new', watch: 'new' }, roster);
    expect(await store.deleteIdle(1)).toEqual(['id']);
  });

  test('what a newer version wrote is refused, not misread', async () => {
    const raw = new Kysely(connect());
    await sql`UPDATE rooms SET format = 99`.execute(raw);
    await sql`INSERT INTO kysely_migration VALUES ('999', '9999')`.execute(raw);
    await raw.destroy();
    await expect(store.load('id')).rejects.toThrow('newer version');
    await expect(Store.open(connect())).rejects.toThrow('newer version');
  });
}
