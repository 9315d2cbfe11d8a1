import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Card } from '../../cards/card.js';
import type { SetName } from '../../rules/kumi.js';
import { tintsOn, type Layout } from '../../rules/layout.js';
import { formatListWithAnd } from '../platform/format.js';
import { Button } from '../ui/button.js';
import { Solution, stepsOf } from '../ui/solution.js';
import { cellName, halvesOf, kumiName } from './cloth/speech.js';
import './how-to-build.css';

interface HowToBuildProps {
  card: Pick<Card, 'pattern'>;
  set: SetName;
  /** Called when a step comes on show. */
  onHelp: () => void;
}

/**
 * Help for someone with real pieces: one more Kumi at each hint, or every step at once. It gives
 * nothing away until asked, starts again for another card, and is empty for one that has no solution.
 */
export function HowToBuild(props: HowToBuildProps): JSX.Element | null {
  const { card, set } = props;
  const steps = useMemo(() => stepsOf(card, set), [card.pattern, set]);
  return steps.length > 0 ? (
    <Steps key={`${set} ${card.pattern}`} {...props} steps={steps} />
  ) : null;
}

function Steps({ card, steps, onHelp }: HowToBuildProps & { steps: Layout }): JSX.Element {
  const [hints, setHints] = useState(0);
  const [whole, setWhole] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  // On a phone, the picture may come below the edge of the screen.
  useLayoutEffect(() => {
    if (!whole && hints === 0) return;
    onHelp();
    root.current?.scrollIntoView({ block: 'nearest' });
  }, [whole, hints]);
  const show = (count: number): void => {
    setHints(Math.max(0, Math.min(count, steps.length)));
    setWhole(false);
  };
  const picture = (step: number): JSX.Element => (
    <Solution {...{ card, steps, step }} label={describeStep(steps, step)} title={null} />
  );
  // No button is ever `disabled`, which would drop the keyboard's focus at the last hint.
  return (
    <div ref={root} class="how-to-build" role="group" aria-label={t`How to build it`}>
      <div class="row">
        <Button
          instant
          icon="hint"
          aria-disabled={!whole && hints === steps.length}
          onClick={() => show(hints + 1)}
        >
          {t`Hint`}
        </Button>
        <Button icon="eye" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {t`All steps`}
        </Button>
        <Button
          round
          instant
          icon="undo"
          label={t`Back one step`}
          aria-disabled={!whole && hints === 0}
          onClick={() => show(whole ? hints : hints - 1)}
        />
      </div>
      {/* Its own live region, since the page's is silent while a dialog is open. */}
      <p class="unseen" aria-live="polite">
        {!whole && describeStep(steps, hints)}
      </p>
      {whole ? (
        <ol>
          {steps.map((_, index) => (
            <li key={index} class="build-step">
              {picture(index + 1)}
            </li>
          ))}
        </ol>
      ) : (
        hints > 0 && <div class="build-step">{picture(hints)}</div>
      )}
    </div>
  );
}

/** "Step 4, cyan Kumi: b1 and c1. It lies on top, and makes b1 violet." */
export function describeStep(steps: Layout, step: number): string {
  const laid = steps.slice(0, step);
  const kumi = laid.at(-1);
  if (!kumi) return '';
  const mixes = kumi.cells
    .filter((cell) => tintsOn(laid, cell).length > 1)
    .map((cell) => cellName(laid, cell));
  const where = t`Step ${step}, ${{ kumi: kumiName(kumi.tints) }}: ${{ cells: formatListWithAnd(halvesOf(kumi)) }}.`;
  return mixes.length === 0
    ? where
    : `${where} ${t`It lies on top, and makes ${{ mixes: formatListWithAnd(mixes) }}.`}`;
}
