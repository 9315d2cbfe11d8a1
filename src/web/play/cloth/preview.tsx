import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CELL } from '../../../art/geometry.js';
import { outlinePath } from '../../../art/glass.js';
import { formatCell, sameCell } from '../../../rules/cell.js';
import { mix, TINTS } from '../../../rules/colour.js';
import { directionOf } from '../../../rules/kumi.js';
import { tintsOn } from '../../../rules/layout.js';
import { fillOf, ColourMark } from '../../ui/pictures/kumi.js';
import type { Hand } from './hand.js';
import { moveTo, setLoose } from './layer.js';

// Each half of the preview is a window on a strip that has every look it can take, painted once.
// Crossing to another cell then only moves layers, and nothing is rendered or painted.

const PAINTS = TINTS.flatMap((tint, i) =>
  [undefined, ...TINTS.slice(i)].map((beneath) => ({
    fill: fillOf(tint, beneath),
    colour: mix(tint, beneath),
  })),
);
/** After the paints come an empty outline, the same with a cross, and nothing. */
const [REFUSED, AT_FAULT, HIDDEN] = [PAINTS.length, PAINTS.length + 1, PAINTS.length + 2];
const FRAMES = HIDDEN + 1;

function outlineAt(frame: number, within: number): string {
  return outlinePath({}, { half: 0, within, at: { x: 0, y: frame * CELL } });
}

function Strip(): JSX.Element {
  const outlines = (within: number): string => PAINTS.map((_, i) => outlineAt(i, within)).join('');
  const refused = outlineAt(REFUSED, 3) + outlineAt(AT_FAULT, 3);
  return (
    <svg class="picture" viewBox={`${-CELL / 2} ${-CELL / 2} ${CELL} ${FRAMES * CELL}`}>
      {PAINTS.flatMap(({ fill, colour }, i) => [
        <path key={fill} d={outlineAt(i, 2)} fill={fill} />,
        <ColourMark key={i} colour={colour} y={i * CELL} />,
      ])}
      <path class="halo" d={outlines(2) + refused} />
      <path class="dashes" d={outlines(2)} />
      <path class="dashes refused" d={refused} />
      <circle cy={AT_FAULT * CELL} r="24" />
      <path class="cross" d={`M-9 ${AT_FAULT * CELL - 9}l18 18m0-18l-18 18`} />
    </svg>
  );
}

/** Where the held Kumi would land, in the colours that it would make there. */
export function Preview({ hand }: { hand: Hand }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (element.current ? follow(element.current, hand) : undefined), [hand]);
  return useMemo(
    () => (
      <div ref={element} class="held preview">
        <div>
          <Strip />
        </div>
        <div>
          <Strip />
        </div>
      </div>
    ),
    [],
  );
}

function follow(preview: HTMLElement, hand: Hand): () => void {
  const strips = preview.querySelectorAll('svg');
  const stopLoosening = effect(() => {
    const stops = hand.pressed.value ? [preview, ...strips].map(setLoose) : [];
    return () => stops.forEach((stop) => stop());
  });
  const stopMoving = effect(() => {
    const ghost = hand.ghost.value;
    if (ghost) {
      preview.dataset.preview = ghost.cells.map(formatCell).join('-');
      preview.style.transform = `${moveTo(ghost.cells[0])} rotate(${90 * directionOf(ghost)}deg)`;
    } else delete preview.dataset.preview;
    strips.forEach((strip, half) => {
      strip.style.transform = `translateY(${(-100 * frameOf(hand, half as 0 | 1)) / FRAMES}%)`;
    });
  });
  return () => {
    stopLoosening();
    stopMoving();
  };
}

function frameOf(hand: Hand, half: 0 | 1): number {
  const [ghost, blocked] = [hand.ghost.value, hand.blocked.value];
  if (!ghost) return HIDDEN;
  const cell = ghost.cells[half];
  if (blocked) return blocked.cells.some((other) => sameCell(other, cell)) ? AT_FAULT : REFUSED;
  const fill = fillOf(ghost.tints[half], tintsOn(hand.resting.value, cell)[0]);
  return PAINTS.findIndex((paint) => paint.fill === fill);
}
