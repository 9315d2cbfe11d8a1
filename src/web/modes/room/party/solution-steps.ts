import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Card } from '../../../../cards/card.js';
import { showsSolution } from '../../../play/table/story.js';
import type { View } from '../../../../match/view.js';
import type { Layout } from '../../../../rules/layout.js';
import { stepsOf } from '../../../ui/solution.js';

/** How long each Kumi of a solution has to itself, in milliseconds. */
const STEP_TIME = 900;

export interface SolutionSteps {
  readonly card: Card;
  readonly steps: Layout;
  readonly step: number;
  readonly replay: () => void;
  /** Takes a Kumi off. The solution then waits for `next`, and no longer builds itself. */
  readonly back: () => void;
  readonly next: (() => void) | undefined;
}

/** The last card's solution, which builds itself Kumi by Kumi, if there is one to show. */
export function useSolutionSteps(view: View | undefined): SolutionSteps | undefined {
  const result = view?.result && showsSolution(view.result) ? view.result : undefined;
  const round = result?.round;
  const steps = useMemo(
    () => (view && result ? stepsOf(result.card, view.set) : []),
    [result?.card.pattern, view?.set],
  );
  const start = { round, step: 1, byHand: false };
  const [last, setPlace] = useState(start);
  const { step, byHand } = last.round === round ? last : start;
  const unfinished = step < steps.length;
  const go = (to: number, byHand: boolean): void => setPlace({ round, step: to, byHand });
  useEffect(() => {
    if (!unfinished || byHand) return;
    const timer = setTimeout(() => go(step + 1, false), STEP_TIME);
    return () => clearTimeout(timer);
  }, [round, step, byHand]);
  return (
    result && {
      card: result.card,
      steps,
      step,
      replay: () => go(1, false),
      back: () => go(Math.max(1, step - 1), true),
      next: byHand && unfinished ? () => go(step + 1, true) : undefined,
    }
  );
}
