import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { shownCard, type Card, type ShownCard } from '../../../cards/card.js';
import { DURATIONS } from '../../../match/timing.js';
import type { Layout } from '../../../rules/layout.js';
import { describeStep } from '../../play/how-to-build.js';
import { Solution } from '../../ui/solution.js';
import { announce } from '../../ui/announcer.js';
import { cue } from '../../ui/cue.js';
import { CardBack, CardCells, CardFace } from '../../play/table/card.js';
import { useSecondsLeft } from '../../play/table/clock.js';
import { describeCard } from '../../play/table/commentary.js';
import { useCardInSight, type CardView } from '../../play/table/memory.js';
import { MemoryParts } from '../../play/table/memory-parts.js';
import { isRaced, timeOn, type Deal } from '../../../match/dealer.js';
import { turnUp } from './pile.js';

interface StageProps {
  card: Card;
  /** A whole solution, and those of its Kumi that are hints. */
  solution: Layout;
  hints: Layout;
  deal: Deal;
  /** The cards that have not been turned yet. */
  left: number;
  /** Hides the card, as a teacher does to get the class's attention. */
  blank: boolean;
}

/** A Mystery card keeps its covers until the solution begins. */
export function cardOnShow(card: Card, { step }: Deal): ShownCard {
  return step > 0 ? card : shownCard(card);
}

/** The card, as large as it can be, and beside it the hints or the solution so far. */
export function Stage({ card, solution, hints, deal, left, blank }: StageProps): JSX.Element {
  const { index, side } = deal;
  const [steps, step] = deal.step > 0 ? [solution, deal.step] : [hints, deal.hints];
  const faceUp = side === 'up' && !blank;
  const shown = cardOnShow(card, deal);
  // A Memory card turns face down by the race's clock, and so in every window at once (V3).
  const view = useMemo(
    (): CardView => ({
      card: shown,
      clock: isRaced(deal) ? timeOn(deal.clock, Date.now()) : 0,
      at: performance.now(),
      paused: false,
      stopped: deal.clock.since === null,
    }),
    [card, deal],
  );
  const inSight = useCardInSight(view) !== null && faceUp;
  useLayoutEffect(() => {
    if (faceUp) announce(step === 0 ? describeCard(shown) : describeStep(steps, step));
  }, [card, faceUp, steps, step]);
  return (
    <div class="dealt">
      <div>
        <div class="card-place">
          <div class="card-size">
            {inSight ? (
              <CardFace key={index} card={shown} />
            ) : (
              <CardBack cards={left}>
                {side === 'countdown' ? <Countdown /> : faceUp ? '' : null}
              </CardBack>
            )}
            {faceUp && isRaced(deal) && card.kind === 'memory' && (
              <MemoryParts view={view} mayLook />
            )}
          </div>
          {inSight && <CardCells card={shown} />}
        </div>
        {faceUp && step > 0 && (
          <div class="card-place">
            <div class="card-size">
              <Solution
                card={card}
                steps={steps}
                step={step}
                label={describeStep(steps, step)}
                title={deal.step > 0 ? undefined : t`Hint`}
              />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

/** Counts down, and then turns the card (J10). */
function Countdown(): JSX.Element {
  const [at] = useState(() => performance.now());
  const count = useSecondsLeft({ at, paused: false }, DURATIONS.countdown);
  useLayoutEffect(() => {
    announce(t`Get ready!`);
    const timer = setTimeout(() => {
      cue('reveal');
      turnUp();
    }, DURATIONS.countdown);
    return () => clearTimeout(timer);
  }, []);
  useLayoutEffect(() => {
    if (count) cue('count');
  }, [count]);
  return <b key={count}>{count || 1}</b>;
}
