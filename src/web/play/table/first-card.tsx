import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { totalsOf } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import type { Builder } from './builder.js';
import { useCardInSight } from './memory.js';

/** Whoever has built so many cards is coached no more, whatever they have yet to try. */
const COACHED_CARDS = 3;

/** Fetches the coach for a new player once the card is up. A match plays just as well without. */
export function FirstCard({ builder }: { builder: Builder }): JSX.Element | null {
  const view = builder.table.view.value;
  const face = useCardInSight(view)?.pattern ?? null;
  const [module, setModule] = useState<typeof import('../coach/coach.js') | null>(null);
  const building = view.phase === 'racing' && builder.hand.enabled.value;
  useEffect(() => {
    if (!building) return;
    if (totalsOf(readProgress()).solves >= COACHED_CARDS) setModule(null);
    else import('../coach/coach.js').then(setModule).catch(() => undefined);
  }, [building]);
  return building && module ? (
    <module.Coach hand={builder.hand} face={face} onCall={builder.onCall} />
  ) : null;
}
