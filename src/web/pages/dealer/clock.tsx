import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { isRaced, isUnsolved, timeOn } from '../../../match/dealer.js';
import { Button } from '../../ui/button.js';
import { Timer } from '../../ui/timer.js';
import { moveDeal, state, stopClock } from './state.js';

/** A card that was left in sight overnight shows 99:59. */
const MOST_SHOWN = 5_999_000;

/** For people who keep no score, and for a call that turns out to be wrong. */
export function toggleClock(): void {
  moveDeal((deal) => (isUnsolved(deal) ? { ...deal, decided: !deal.decided } : deal));
}

/** Runs the clock for as long as any window shows the card. Gives a function for leaving. */
function runWhileInSight(): () => void {
  const follow = (): void => {
    const { deal, hidden } = state.peek();
    const isWaiting = isRaced(deal) && !hidden && deal.clock.since === null;
    if (isWaiting && !document.hidden) moveDeal((same) => same);
  };
  const leave = (): void => {
    if (state.peek().deal.clock.since !== null) stopClock();
  };
  const onVisibility = (): void => (document.hidden ? leave() : follow());
  const unsubscribe = state.subscribe(follow);
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    unsubscribe();
    document.removeEventListener('visibilitychange', onVisibility);
    leave();
  };
}

/** How long the card has been raced for. */
export function Clock(): JSX.Element {
  const { deal } = state.value;
  useLayoutEffect(runWhileInSight, []);
  const read = (): number => Math.min(timeOn(deal.clock, Date.now()), MOST_SHOWN);
  const stopped = deal.clock.since === null;
  const held = deal.decided && deal.side === 'up';
  return (
    <div class="dealer-clock" role="group" aria-label={t`Time so far`}>
      <Timer clock={{ read, counts: 'up', stopped }} />
      <Button
        round
        icon={held ? 'play' : 'pause'}
        label={held ? t`Start the clock` : t`Stop the clock`}
        aria-disabled={!isUnsolved(deal)}
        onClick={toggleClock}
      />
    </div>
  );
}
