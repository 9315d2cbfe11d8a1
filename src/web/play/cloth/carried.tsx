import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Halves } from '../../../rules/kumi.js';
import { KUMI_VIEW_BOX, KumiBody, KumiRim } from '../../ui/pictures/kumi.js';
import type { Hand } from './hand.js';
import { moveTo, setLoose } from './layer.js';
import { distance, type Point } from './point.js';

/** A Kumi grows this much as it is lifted, over the first half cell that it is pulled. */
const LIFT = 0.1;

/**
 * The Kumi under the pointer. Its layers stay in the page, unseen, and take a Kumi's tints at the
 * press, so that a drag starts at once and a drop has nothing to take down.
 */
export function Carried({ hand }: { hand: Hand }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const last = useRef<Halves>(['M', 'M']);
  const id = hand.handled.value;
  const tints = (last.current = hand.pack[id ?? -1] ?? last.current);
  useLayoutEffect(
    () => (element.current && id !== undefined ? follow(element.current, hand) : undefined),
    [hand, id],
  );
  return useMemo(
    () => (
      <div ref={element} class="held carried">
        <div>
          <svg class="picture colour" viewBox={KUMI_VIEW_BOX}>
            <KumiBody tints={tints} />
          </svg>
          <svg class="picture" viewBox={KUMI_VIEW_BOX}>
            <KumiRim tints={tints} />
          </svg>
        </div>
      </div>
    ),
    tints,
  );
}

/** Writes straight to the layers' styles, with no render. Gives a function that stops. */
function follow(carried: HTMLElement, hand: Hand): () => void {
  const [turner, colour] = carried.querySelectorAll<HTMLElement>('div, .colour');
  let start: Point | undefined;
  let firstTurns: number | undefined;
  let height = 0.3;
  const stops = [
    setLoose(carried),
    effect(() => {
      const [turns, grip] = [hand.turnsOf(hand.handled.value), hand.lifted.value];
      if (!grip || !turner) return;
      // Only a turn in mid-air is animated: it is picked up pointing as it lay.
      if (turns !== (firstTurns ??= turns)) turner.classList.add('turning');
      turner.style.transform = `rotate(${90 * turns}deg) ${moveTo({ x: -grip.x, y: -grip.y })}`;
      carried.style.opacity = '1';
    }),
    effect(() => {
      if (!hand.lifted.value) return;
      const point = hand.pointer.value;
      height = Math.min(1, Math.max(height, 2 * distance(point, (start ??= point))));
      carried.style.transform = `${moveTo(point)} scale(${1 + LIFT * height})`;
    }),
    // Over the cloth it turns to clear glass, so that the mixed colours of the preview show.
    effect(() => colour?.style.setProperty('opacity', hand.ghost.value ? '0.15' : '0.85')),
  ];
  return () => {
    stops.forEach((stop) => stop());
    carried.style.opacity = '0';
    turner?.classList.remove('turning');
  };
}
