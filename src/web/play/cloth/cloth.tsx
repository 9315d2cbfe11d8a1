import type { ComponentChildren, JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import { areNeighbours, CLOTH_CELLS, formatCell } from '../../../rules/cell.js';
import { say } from '../../platform/i18n.js';
import {
  centreOf,
  CLOTH_VIEW_BOX,
  Faults,
  Glass,
  Ground,
  Stitches,
} from '../../ui/pictures/layout.js';
import { Cells } from './cells.js';
import './cloth.css';
import { isReversed } from './gestures.js';
import type { Hand } from './hand.js';
import { MOVE_REFUSALS } from './speech.js';

interface ClothProps {
  hand: Hand;
  /** SVG drawn over the Kumi, 100 units to a cell. */
  children?: ComponentChildren;
}

/**
 * A playable cloth, with an `InHand` to be laid over it. `attachPointers`, on an element around it
 * and its tray, makes it respond.
 */
export function Cloth({ hand, children }: ClothProps): JSX.Element {
  const refusal = hand.refusal.value;
  return (
    <div class="cloth" data-cloth={hand.layout.value}>
      <Ground />
      <svg class="picture" viewBox={CLOTH_VIEW_BOX} aria-hidden="true">
        <Stitches />
        <Pieces hand={hand} />
        <Faults cells={refusal?.cells ?? []} />
        <Anchor hand={hand} />
        {children}
      </svg>
      <Cells hand={hand} />
      {refusal && <p class="move-refusal">{say(MOVE_REFUSALS[refusal.refused])}</p>}
    </div>
  );
}

function Pieces({ hand }: { hand: Hand }): JSX.Element {
  const shaking = hand.refusal.value?.id;
  const classOf = (id: number): string | undefined => (id === shaking ? 'shaking' : undefined);
  return <Glass layout={hand.resting.value} classOf={classOf} live />;
}

/** The first cell tapped for a selected Kumi, and dots on the cells that can be the second. */
function Anchor({ hand }: { hand: Hand }): JSX.Element | null {
  const [anchor, tints] = [hand.anchor.value, hand.pack[hand.held.value?.id ?? -1]];
  if (!anchor || !tints || hand.ghost.value) return null;
  const [first, second] = isReversed(hand) ? [tints[1], tints[0]] : tints;
  return (
    <g class="anchor">
      <rect
        transform={centreOf(anchor)}
        x="-40"
        y="-40"
        width="80"
        height="80"
        rx="13"
        fill={FILLS[first]}
      />
      {CLOTH_CELLS.filter((cell) => areNeighbours(cell, anchor)).map((cell) => (
        <circle key={formatCell(cell)} transform={centreOf(cell)} r="15" fill={FILLS[second]} />
      ))}
    </g>
  );
}
