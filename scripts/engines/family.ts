// The parts of the tour for several players on one device.
import type { Visitor } from './visitor.js';

/** Adds a second player, changes to the first and back, and finds the second there after a reload. */
export async function players(visitor: Visitor): Promise<void> {
  const { finger } = visitor;
  await visitor.open('players', '[data-profile]');
  const first = await finger.read('[data-profile][aria-current]', 'data-profile');
  await finger.tap('.portraits .vacant');
  await finger.tap('.player-form input.field');
  await finger.type('Mina');
  await visitor.shoot('players-1-new');
  await finger.tap('.player-form [type=submit]');
  await finger.seeText('[data-profile][aria-current]', 'Mina');
  const second = await finger.read('[data-profile][aria-current]', 'data-profile');
  await visitor.shoot('players-2-list');
  for (const player of [first, second]) {
    await finger.tap(`[data-profile="${player}"]`);
    await finger.tap('.player-chip');
    await finger.see(`[data-profile="${player}"][aria-current]`);
  }
  await visitor.open('');
  await finger.seeText('.player-chip', 'Mina');
  await visitor.shootBoth('players-3-home');
}
