import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { totalsOf } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import { shortcutsToTeach } from '../../data/shortcuts.js';
import type { Builder } from './builder.js';
import { useCardInSight } from './memory.js';

/** Whoever has built so many cards is a beginner no more, whatever they have yet to try. */
const BEGINNER_CARDS = 3;

interface CoachingProps {
  builder: Builder;
  /** Others are building on this screen too. */
  shared?: boolean;
}

/**
 * Fetches the coach once the card is up, if it has anything left to teach. A match plays just as
 * well without.
 */
export function Coaching({ builder, shared = false }: CoachingProps): JSX.Element | null {
  const { table, hand, onCall } = builder;
  const view = table.view.value;
  const face = useCardInSight(view)?.pattern ?? null;
  const [module, setModule] = useState<typeof import('../coach/coach.js') | null>(null);
  const [beginner, setBeginner] = useState(false);
  const building = view.phase === 'racing' && hand.enabled.value;
  useEffect(() => {
    if (!building) return;
    const isNew = !shared && totalsOf(readProgress()).solves < BEGINNER_CARDS;
    setBeginner(isNew);
    if (!isNew && shortcutsToTeach().length === 0) setModule(null);
    else import('../coach/coach.js').then(setModule).catch(() => undefined);
  }, [building]);
  return building && module ? <module.Coach {...{ hand, face, onCall, beginner, shared }} /> : null;
}
