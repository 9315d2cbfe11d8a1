import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Card } from '../../cards/card.js';
import { DURATIONS } from '../../match/timing.js';
import type { SetName } from '../../rules/kumi.js';
import { announce } from '../app/announcer.js';
import { tableWords } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import { CardBack, CardCells, CardFace } from '../table/card.js';
import { describeCard } from '../table/commentary.js';
import { reveal, type Deal } from './deal.js';
import { moveDeal } from './desk.js';
import { describeStep, Solution, stepsOf } from './solution.js';

interface StageProps {
  card: Card;
  set: SetName;
  deal: Deal;
  /** The cards that have not been turned yet. */
  left: number;
  /** Shows the back of the card, to have the room's attention. */
  blank: boolean;
}

/** The card, as large as it can be, and beside it the solution so far. */
export function Stage({ card, set, deal, left, blank }: StageProps): JSX.Element {
  const { index, side, step } = deal;
  const steps = useMemo(() => stepsOf(card, set), [card, set]);
  const faceUp = side === 'up' && !blank;
  useLayoutEffect(() => {
    if (faceUp) announce(step === 0 ? describeCard(card) : describeStep(steps, step));
  }, [card, faceUp, step]);
  return (
    <div class="dealt">
      <div>
        <div class="card-place">
          <div class="card-size">
            {faceUp ? (
              <CardFace key={index} card={card} />
            ) : (
              <CardBack cards={left}>{side === 'countdown' ? <Countdown /> : null}</CardBack>
            )}
          </div>
          {faceUp && <CardCells card={card} />}
        </div>
        {faceUp && step > 0 && (
          <div class="card-place">
            <div class="card-size">
              <Solution card={card} steps={steps} step={step} />
            </div>
          </div>
        )}
      </div>
    </div>
  );
}

const SECONDS = DURATIONS.countdown / 1000;

/** Counts down, and then turns the card (J10). */
function Countdown(): JSX.Element {
  const [count, setCount] = useState(SECONDS);
  useLayoutEffect(() => {
    const show = (left: number): void => {
      cue(left > 0 ? 'count' : 'reveal');
      if (left > 0) setCount(left);
      else moveDeal(reveal);
    };
    announce(tableWords.value.getReady);
    cue('count');
    const timers = Array.from({ length: SECONDS }, (_, left) =>
      setTimeout(() => show(left), (SECONDS - left) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return <b key={count}>{count}</b>;
}
