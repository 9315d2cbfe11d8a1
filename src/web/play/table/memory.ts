import { signal } from '@preact/signals';
import { MEMORY_SHOWN, type ShownCard } from '../../../cards/card.js';
import { useSecondsLeft } from './clock.js';
import type { TimedView } from './table.js';

// The Memory variant (V3). Whatever shows or speaks a card that is being raced for asks here.

/** As much of a view as says whether its card lies face down. */
export type CardView = Pick<TimedView, 'card' | 'clock' | 'at' | 'paused' | 'stopped'>;

/** Somebody is looking at a face-down card again. That locks every cloth on this device. */
export const looking = signal(false);

/** Milliseconds until a Memory card turns face down, as of the view. `null` for other cards. */
export function fuseOf({ card, clock }: CardView): number | null {
  return card?.kind === 'memory' ? MEMORY_SHOWN - clock : null;
}

/** The whole seconds for which a Memory card still shows by itself, or `null` for any other. */
export function useFuse(view: CardView): number | null {
  return useSecondsLeft(view, fuseOf(view));
}

/** The card that is being raced for, unless it lies face down. */
export function useCardInSight(view: CardView): ShownCard | null {
  return useFuse(view) === 0 && !looking.value ? null : view.card;
}

/** The same at this instant, outside a component. */
export function cardInSight(view: CardView): ShownCard | null {
  const passed = view.stopped ? 0 : performance.now() - view.at;
  return passed >= (fuseOf(view) ?? Infinity) && !looking.peek() ? null : view.card;
}
