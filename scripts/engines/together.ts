// The parts of the tour that are played with scripted people, who speak the protocol.
import { join, WRONG, type TestClient } from '../../test/support/client.js';
import { build, crowd, hostParty, nextCard } from '../../test/support/crowd.js';
import { until } from './engine.js';
import { find } from './player.js';
import type { Visitor } from './visitor.js';

const HOME = '\uE011';
const PUPILS = 12;
const NUMBER_OF_CARDS = 'dialog details[open] .switch select';
const MAIN_BUTTON = '.party-controls button.primary';

/** Waits until the server has told a scripted player of what was done in the browser. */
async function told(what: string, holds: () => boolean): Promise<void> {
  await until(what, () => Promise.resolve(holds()));
}

async function dismiss(clients: readonly TestClient[]): Promise<void> {
  await Promise.all(clients.map((client) => client.drop()));
}

/** Hosts a room, wins a round from a rival who has five Kumi down, and opens the watch link. */
export async function room(visitor: Visitor): Promise<void> {
  const { finger } = visitor;
  await visitor.open('room/new', '.room-invite');
  const rival = await join(visitor.url, { code: await visitor.code() });
  await finger.see('[data-seat="2"]');
  await visitor.resize('desktop');
  await visitor.shootBoth('room-1-lobby');
  await finger.tap('.room-lobby .submit');
  await told('the start', () => rival.state.view?.phase === 'turning');
  const { round, turner } = rival.view;
  if (turner === rival.room.you) rival.send({ type: 'turn', round });
  else await finger.tap('.action.turn');
  const layout = await finger.solveCard();
  await build([rival], 5);
  await finger.build(layout);
  await visitor.shoot('room-2-racing', 0);
  await finger.tap('.action.call');
  await told('the win', () => rival.view.result?.winner === 1);
  await finger.see('.result');
  await visitor.shoot('room-3-verdict', 2000);
  await visitor.resize('desktop');
  await visitor.open(`watch/${rival.room.watch}`, '.room-watch');
  await visitor.shoot('room-4-watched', 1500);
  await dismiss([rival]);
}

/** Hosts three cards on the big screen, looks in at the host's view, and reads the report. */
export async function party(visitor: Visitor): Promise<void> {
  const { engine, mouse } = visitor;
  await visitor.resize('desktop');
  await visitor.open('party', '.party-way-in');
  const code = await visitor.code();
  const pupils = await crowd(visitor.url, code, PUPILS);
  const [struggler, ...others] = pupils as [TestClient, ...TestClient[]];
  await mouse.tap('.party-controls .set-up');
  await mouse.tap('dialog summary');
  await mouse.see(NUMBER_OF_CARDS);
  await engine.evaluate(`${find(NUMBER_OF_CARDS)}.focus()`);
  await mouse.type(HOME);
  await told('the fewest cards', () => struggler.room.settings.cards === 3);
  await visitor.shoot('party-0-set-up');
  await mouse.tap('dialog header button');
  await mouse.see(`[data-seat="${PUPILS}"]`);
  await visitor.shoot('party-1-lobby');
  await mouse.tap(MAIN_BUTTON);

  for (const card of [1, 2, 3]) {
    await mouse.tap(`[data-phase=turning] ${MAIN_BUTTON}`);
    await mouse.see('[data-phase=racing]');
    await Promise.all(pupils.map((pupil, i) => build([pupil], i % 6)));
    await struggler.call(WRONG);
    // So short a round counts only against those who give up (P8).
    struggler.send({ type: 'give-up', round: struggler.view.round });
    await build(others.slice(0, 4));
    if (card === 1) await visitor.shoot('party-2-racing', 1500);
    if (card === 2) {
      await visitor.open(`party/desk/${code}`, '.host-view [data-standing]');
      await visitor.shoot('party-4-desk');
      await visitor.open(`room/${code}`, '.party-screen');
    }
    // One is still building, so it is the host who ends the round.
    await build(others.slice(4, -1));
    await mouse.tap('[data-phase=racing] .party-controls > button');
    await mouse.see('.party-outcome, [data-phase=over]');
    if (card === 1) await visitor.shoot('party-3-solution', 5000);
  }
  await mouse.see('[data-phase=over]');
  await visitor.shoot('party-5-podium', 2000);
  await visitor.open('reports');
  await mouse.tap('.newest-report a');
  await mouse.see('.party-report .findings');
  await mouse.see(`.party-report tbody tr:nth-child(${PUPILS})`);
  await visitor.shootBoth('party-6-report');
  await engine.evaluate(`${find('.party-report table')}.scrollIntoView()`);
  await visitor.shootBoth('party-7-grid');
  await dismiss(pupils);
}

/** Joins a party on a phone, and is the first to build its card. */
export async function guest(visitor: Visitor): Promise<void> {
  const { finger, url } = visitor;
  const host = await hostParty(url, { timeLimit: null });
  const code = host.room.code ?? '';
  await visitor.open(`room/${code}`, '.party-badge');
  const pupils = await crowd(url, code, 4);
  await visitor.shoot('guest-1-lobby');
  host.send({ type: 'start' });
  await nextCard(host, pupils);
  await finger.build(await finger.solveCard());
  await visitor.shoot('guest-2-racing', 0);
  await finger.tap('.action.call');
  await told('the call', () =>
    [host.state.party?.tally, ...host.got('tally')].some((tally) => tally?.first?.seat === 1),
  );
  await visitor.shoot('guest-3-built', 1500);
  await build(pupils);
  await finger.see('.result');
  await visitor.shoot('guest-4-verdict', 2000);
  host.send({ type: 'finish' });
  await finger.see('[data-phase=over]');
  await visitor.shoot('guest-5-podium', 2000);
  await dismiss([host, ...pupils]);
}
