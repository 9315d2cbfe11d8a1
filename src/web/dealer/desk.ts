import { signal } from '@preact/signals';
import type { Level } from '../../cards/card.js';
import { DEFAULT_SET, type SetName } from '../../rules/kumi.js';
import { freshId } from '../app/fresh.js';
import { slot } from '../app/storage.js';
import { FRESH, type Deal } from './deal.js';
import type { Scores } from './scores.js';

/** Which cards are dealt. */
export interface Source {
  /** The id of the player's own deck, or `null` for the built-in cards of `set` and `level`. */
  readonly deck: string | null;
  readonly set: SetName;
  readonly level: Level | 'mixed';
  readonly shuffled: boolean;
}

/** All that the dealer screen shows, and keeps through a reload. */
export interface Desk extends Source, Scores {
  readonly seed: string;
  readonly deal: Deal;
}

const FIRST: Desk = {
  deck: null,
  set: DEFAULT_SET,
  level: 'easy',
  shuffled: true,
  scorers: 2,
  names: {},
  points: [],
  endless: false,
  seed: freshId(),
  deal: FRESH,
};

const stored = slot<Desk>('dealer', 1);

/** Every window of this browser shows the same desk, so one can lie on a projector. */
export const desk = signal(stored.read() ?? FIRST);
stored.watch(() => (desk.value = stored.read() ?? FIRST));

export function changeDesk(change: (before: Desk) => Partial<Desk>): void {
  desk.value = stored.update((before = FIRST) => ({ ...before, ...change(before) }));
}

export function moveDeal(move: (deal: Deal) => Deal): void {
  changeDesk(({ deal }) => ({ deal: move(deal) }));
}

/** Other cards start from the top. The scores stay. */
export function chooseSource(source: Partial<Source>): void {
  changeDesk(() => ({ ...source, seed: freshId(), deal: FRESH }));
}

/** Clears the scores, and goes on with the cards that have not been seen. */
export function newMatch(): void {
  changeDesk(({ deal: { index, side } }) => ({
    points: [],
    deal: { ...FRESH, index: index + (side === 'up' ? 1 : 0) },
  }));
}
