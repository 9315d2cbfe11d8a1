import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatCell, type Cell } from '../../rules/cell.js';
import type { Tint } from '../../rules/colour.js';
import { directionOf } from '../../rules/kumi.js';
import { tintsOn } from '../../rules/layout.js';
import { KumiPicture } from '../pictures/kumi.js';
import type { Hand } from './hand.js';

// The held Kumi and its preview are layers of their own, each a cell in size and moved by one
// transform, so that a drag never repaints the cloth.

function moveTo({ x, y }: Cell): string {
  return `translate(${100 * x}%,${100 * y}%)`;
}

/** Where the held Kumi would land, in the colours that it would make there. */
export function Preview({ hand }: { hand: Hand }): JSX.Element | null {
  const ghost = hand.ghost.value;
  if (!ghost) return null;
  const beneath = (cell: Cell): Tint | undefined => tintsOn(hand.resting.value, cell)[0];
  return (
    <div
      class={hand.blocked.value ? 'held preview blocked' : 'held preview'}
      data-preview={ghost.cells.map(formatCell).join('-')}
      style={{ transform: `${moveTo(ghost.cells[0])} rotate(${90 * directionOf(ghost)}deg)` }}
    >
      <KumiPicture tints={ghost.tints} over={[beneath(ghost.cells[0]), beneath(ghost.cells[1])]} />
    </div>
  );
}

/** The Kumi under the pointer. Its place is written straight to its style, once a frame. */
export function Carried({ hand }: { hand: Hand }): JSX.Element | null {
  const element = useRef<HTMLDivElement>(null);
  const [held, grip] = [hand.held.value, hand.grip.value];
  const lands = useMemo(
    () => computed(() => hand.ghost.value !== null && !hand.blocked.value),
    [hand],
  );
  const tints = hand.pack[held?.id ?? -1];
  useLayoutEffect(
    () =>
      hand.pointer.subscribe((point) => {
        if (element.current) element.current.style.transform = moveTo(point);
      }),
    [hand, grip],
  );
  if (!held || !grip || !tints) return null;
  const transform = `rotate(${90 * held.turns}deg) ${moveTo({ x: -grip.x, y: -grip.y })}`;
  return (
    <div ref={element} class={lands.value ? 'held carried over' : 'held carried'}>
      <div style={{ transform }}>
        <KumiPicture tints={tints} />
      </div>
    </div>
  );
}
