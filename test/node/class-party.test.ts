import { readdirSync, readFileSync } from 'node:fs';
import { join as pathOf } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { builtInDeck } from '../../src/cards/built-in.js';
import { DURATIONS } from '../../src/match/timing.js';
import { CLASS_LIMITS } from '../../src/protocol/class.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { updated } from '../../src/reports/update.js';
import { classRecords } from '../../src/server/classes/party.js';
import { Space } from '../../src/server/classes/space.js';
import { Directory } from '../../src/server/socket/directory.js';
import { PARTY_LINGERS } from '../../src/server/store/class-parties.js';
import { Store } from '../../src/server/store/store.js';
import { newKey, proofOf } from '../../src/web/play/classes/key.js';
import { hostClassParty, seatPupils } from '../support/class-party.js';
import { askClass, classRefusal, makeClass, newPass, setHomework } from '../support/class.js';
import { ask, join, post, WRONG } from '../support/client.js';
import { build, reportOf } from '../support/crowd.js';
import { stage } from '../support/stage.js';

const saves = vi.spyOn(Store.prototype, 'save');
const { url, data, pass } = await stage();
afterEach(() => void vi.useRealTimers());

const reason = async (path, body) => (await (await post(url, path, body)).json()).reason;
const offerTo = async (pupil) => (await askClass(url, 'inbox', pupil)).party;
const recordOf = async ({ proof }, pupil) =>
  (await askClass(url, 'record', { proof, pupil })).results;

async function edit(made, change) {
  const { version, list } = await askClass(url, 'open', made);
  await askClass(url, 'edit', { proof: made.proof, version, list, ...change });
}

async function firstCard(host, players) {
  expect(await host.ask({ type: 'start' })).toBeNull();
  await host.ask({ type: 'turn', round: host.view.round });
  await pass(DURATIONS.countdown, [host, ...players]);
}

test('K6: a class has one party, which is on offer until it ends or has been left', async () => {
  const made = await makeClass(url);
  const [pupil] = made.pupils;
  expect(await offerTo(pupil)).toBeNull();
  const [first, second] = await Promise.all([1, 2].map(() => askClass(url, 'party', made)));
  expect([second, await offerTo(pupil)]).toEqual([first, first.code]);
  expect(await offerTo((await makeClass(url)).pupils[0])).toBeNull();

  const host = await hostClassParty(made);
  await firstCard(host, await seatPupils(host, made.pupils));
  await host.ask({ type: 'finish' });
  expect(await offerTo(pupil)).toBeNull();
  await host.ask({ type: 'to-lobby' });
  expect(await offerTo(pupil)).toBe(first.code);

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + PARTY_LINGERS });
  expect(await offerTo(pupil)).toBeNull();
  const next = await askClass(url, 'party', made);
  expect(next.code).not.toBe(first.code);
  expect(await offerTo(pupil)).toBe(next.code);
});

test('K7: a party keeps clear of the class’s homework, and homework is told of the party’s cards', async () => {
  const made = await makeClass(url);
  const [left, ...others] = (await builtInDeck('classic')).filter(({ level }) => level === 'easy');
  await setHomework(made, { cards: others });
  const host = await hostClassParty(made);
  const pupils = await seatPupils(host, made.pupils);
  await firstCard(host, pupils);
  for (const pupil of pupils) await pupil.ask({ type: 'give-up', round: host.view.round });
  await expect.poll(() => recordOf(made, 1)).toMatchObject([{ card: { pattern: left.pattern } }]);
  const { met } = await askClass(url, 'homework', made);
  expect(met).toEqual([...others, left].map(({ pattern }) => pattern));
});

test('K6: results and handicaps reach the class, and no typed word reaches the disk', async () => {
  const [made, other] = [await makeClass(url), await makeClass(url)];
  const host = await hostClassParty(made);
  const { code } = host.room;
  const cards = ['.GY./MVGY/..VM'].map((pattern) => ({ name: 'Xanthe', pattern }));
  const deck = { title: 'Xanthe', set: 'classic', cards, fill: true };
  await ask(url, 'api/deck', { code, secret: host.secret, ...deck });
  const [ben, amara] = await seatPupils(host, made.pupils.slice(0, 2).reverse());
  const guest = await join(url, { code, name: 'Xanthe', passes: [other.pupils[0].pass] });
  expect(await ask(url, 'api/join', { code })).toMatchObject({ nameless: true });
  await host.ask({ type: 'handicap', seat: 1, handicap: { outlines: true } });
  await firstCard(host, [ben, amara, guest]);
  await amara.call(WRONG);
  await amara.ask({ type: 'give-up', round: amara.view.round });
  await build([ben, guest]);
  await host.ask({ type: 'finish' });

  const report = await reportOf(host);
  expect([report.class, ...report.players.map(({ pupil }) => pupil)]).toEqual([
    made.id,
    2,
    1,
    undefined,
  ]);
  const update = await ask(url, 'api/report', { code, secret: host.secret, format: 'update' });
  expect(updated(undefined, update)).toEqual(report);
  expect(await Promise.all([1, 2, 3].map((pupil) => recordOf(made, pupil)))).toMatchObject([
    [{ work: report.id, result: 'gave-up', wrongCalls: [{ layout: WRONG }], cloth: WRONG }],
    [{ result: 'correct', outlines: true, card: { name: null, ownNumber: 1 } }],
    [],
  ]);
  expect(await recordOf(other, 1)).toEqual([]);
  const { results } = await askClass(url, 'export', { proof: made.proof, pupil: 2, from: 0 });
  expect(results[0].trace).toEqual(report.players[0].attempts[0].trace);
  const copy = await makeClass(url, 1, { importing: true });
  await askClass(url, 'restore', { proof: copy.proof, results: [{ ...results[0], pupil: 1 }] });

  const files = readdirSync(data).map((name) => readFileSync(pathOf(data, name), 'latin1'));
  for (const secret of ['Xanthe', made.proof, made.pupils[0].pass, host.secret]) {
    expect(files.join().includes(secret)).toBe(false);
  }
  const [again] = await seatPupils(await hostClassParty(made), [made.pupils[1]]);
  expect(again.room.code).not.toBe(code);
  expect(again.room.players[0].handicap).toEqual({ outlines: true });
});

test('a seat opens nothing of the class, and a pass nothing of the host’s', async () => {
  const made = await makeClass(url);
  const host = await hostClassParty(made);
  const [{ pass }] = made.pupils;
  const { code } = host.room;
  for (const { secret } of [host, ...(await seatPupils(host, [made.pupils[0]]))]) {
    expect(await classRefusal(url, 'inbox', { pass: secret })).not.toBeNull();
    expect(await classRefusal(url, 'open', { proof: secret })).not.toBeNull();
  }
  expect(await reason('api/join', { code, passes: [pass], as: 'desk' })).toBe('not-host');
  expect(await reason('api/report', { code, secret: pass })).toBe('not-host');
  expect(await classRefusal(url, 'party', { proof: proofOf(newKey()) })).toBe('no-such-class');
});

test('a replaced pass or key is cut off at once, and a new pupil can come', async () => {
  const made = await makeClass(url);
  const host = await hostClassParty(made);
  const [pupil] = await seatPupils(host, [made.pupils[0]]);
  const newcomer = { number: 4, pass: newPass(), look: { face: 'bee', colour: 'mint' } };
  await edit(made, { passes: [{ number: 1, pass: newPass() }], add: [newcomer] });
  expect(await pupil.closed).toBe(CLOSE_CODES.moved);
  expect((await seatPupils(host, [newcomer]))[0].room.class.isPupil).toBe(true);
  const proof = proofOf(newKey());
  await edit(made, { nextProof: proof });
  expect(await host.closed).toBe(CLOSE_CODES.moved);
  expect(await classRefusal(url, 'party', made)).toBe('key-replaced');
  const next = await hostClassParty({ ...made, proof });
  expect(next.room).toMatchObject({ code: host.room.code, you: 0 });
});

test('an edit that never reached the room still holds at its next request', async () => {
  const made = await makeClass(url);
  const { code, secret } = await askClass(url, 'party', made);
  vi.spyOn(Directory.prototype, 'followRoll').mockRejectedValueOnce(new Error('lost'));
  await edit(made, { nextProof: proofOf(newKey()) });
  expect(await reason('api/report', { code, secret })).toBe('not-host');
});

test('K8: a party goes with its class, or with a pupil who has sat in it', async () => {
  const made = await makeClass(url);
  const first = await hostClassParty(made);
  const [leaver] = await seatPupils(first, [made.pupils[0]]);
  await ask(url, 'api/leave', { code: first.room.code, secret: leaver.secret });
  await edit(made, { erase: [2] });
  await first.sync();
  await edit(made, { erase: [1] });
  const second = await hostClassParty(made);
  await askClass(url, 'erase', made);
  for (const { closed, room } of [first, second]) {
    expect(await closed).toBe(CLOSE_CODES.deleted);
    expect(await reason('api/join', { code: room.code })).toBe('no-such-room');
  }
});

test('a party that could overfill a record, even of a pupil who is away, does not start', async () => {
  const made = await makeClass(url, 1);
  const host = await hostClassParty(made, 6);
  const pupils = saves.mock.contexts[0].classes.db.updateTable('pupils');
  await pupils
    .set({ places: CLASS_LIMITS.results - 5 })
    .where('class_id', '=', made.id)
    .execute();
  await Promise.all([1, 2].map(() => join(url, { code: host.room.code })));
  expect(await host.ask({ type: 'start' })).toBe('too-many-results');
  await host.ask({ type: 'settings', cards: 5 });
  expect(await host.ask({ type: 'start' })).toBeNull();
});

test('a party counts toward what its host’s address and the server may store', async () => {
  const made = await makeClass(url, 100);
  await hostClassParty(made);
  const [store] = saves.mock.contexts;
  const spend = vi.fn().mockResolvedValueOnce(null).mockResolvedValue(new Error());
  const book = ({ classes = true, maxClassesMb = 100 } = {}) =>
    classRecords(
      { store, config: { classes } },
      { classKb: { spend } },
      new Space(store.classes.db, performance, maxClassesMb),
    ).book(made.id, 10, 'school');
  expect([await book(), await book()]).toEqual([null, 'too-fast']);
  expect(spend).toHaveBeenCalledWith('school', 1_500);
  expect(await book({ maxClassesMb: 1 })).toBe('server-full');
  expect(await book({ classes: false })).toBe('not-allowed');
});
