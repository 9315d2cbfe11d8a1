import { signal, useComputed, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { seatOf, type Match } from '../../../match/match.js';
import type { Handicap } from '../../../match/setup.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { presetOf, PRESETS } from '../../ui/fields/presets.js';
import { botChoices, chooseBots, watchBotChoices } from '../local/plan.js';

// A player has one handicap, against bots and alone. Alone, only Child does anything.

/** Counts the changes, in any tab, so that screens read the handicap again. */
const changes = signal(0);

export function isChild(handicap: Handicap = {}): boolean {
  return presetOf(handicap) === 'child';
}

export function playsAsChild(): boolean {
  return isChild(botChoices().handicap);
}

/** Whether the player is a Child. A screen follows a change, and reads no storage as it draws. */
export function useChild(): ReadonlySignal<boolean> {
  useLayoutEffect(() => watchBotChoices(() => changes.value++), []);
  return useComputed(() => changes.value >= 0 && playsAsChild());
}

export function chooseChild(child: boolean): void {
  chooseBots({ handicap: PRESETS[child ? 'child' : 'grown-up'].handicap });
  changes.value++;
}

/** For the journey and practice. The other ways to play alone are the same for everyone. */
export function learnersHandicap(): Handicap {
  return playsAsChild() ? PRESETS.child.handicap : {};
}

/** Whether a game was dealt with the Child handicap, whatever has been chosen since. */
export function isDealtToChild(match: Match): boolean {
  return isChild(seatOf(match, OWN_SEAT)?.handicap);
}
