import { signal } from '@preact/signals';
import type { CardChoice } from '../../../cards/deal.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import type { StoredDealer } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { freshId } from '../../platform/fresh.js';
import { slot } from '../../platform/storage.js';
import { FRESH, type Deal } from '../../../match/dealer.js';
import type { Scores } from '../../../match/dealer-scores.js';

/** Which cards are dealt. */
export interface Source extends Omit<CardChoice, 'deckId'> {
  /** The id of the player's own deck, or `null` for the cards of `set` and `level`. */
  readonly deck: string | null;
  readonly shuffled: boolean;
}

/** All that the dealer screen shows, and keeps through a reload. */
export interface DealerState extends Source, Scores {
  readonly seed: string;
  readonly deal: Deal;
  /** The card lies face down for a moment, to have the room's attention. */
  readonly hidden?: boolean;
}

const FIRST: DealerState = {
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

const stored = slot<AsStored<DealerState, StoredDealer>>('dealer', 1);

/** Every window of this browser shows the same game, so one can lie on a projector. */
export const state = signal(stored.read() ?? FIRST);
stored.watch(() => (state.value = stored.read() ?? FIRST));

export function changeState(change: (before: DealerState) => Partial<DealerState>): void {
  state.value = stored.update((before = FIRST) => ({ ...before, ...change(before) }));
}

export function moveDeal(move: (deal: Deal) => Deal): void {
  changeState(({ deal }) => ({ deal: move(deal) }));
}

/** Other cards start from the top. The scores stay. */
export function chooseSource(source: Partial<Source>): void {
  changeState(() => ({ ...source, seed: freshId(), deal: FRESH, hidden: false }));
}

/** Clears the scores, and goes on with the cards that have not been seen. */
export function newMatch(): void {
  changeState(({ deal: { index, side } }) => ({
    points: [],
    hidden: false,
    deal: { ...FRESH, index: index + (side === 'up' ? 1 : 0) },
  }));
}
