import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FILLS } from '../../../art/palette.js';
import {
  areNeighbours,
  CLOTH_CELLS,
  CLOTH_SIZE,
  formatCell,
  sameCell,
  type Cell,
} from '../../../rules/cell.js';
import { say } from '../../platform/i18n.js';
import {
  centreOf,
  CLOTH_VIEW_BOX,
  Faults,
  Glass,
  Ground,
  Stitches,
} from '../../ui/pictures/layout.js';
import './cloth.css';
import { isReversed } from './gestures.js';
import type { Hand } from './hand.js';
import { Carried } from './carried.js';
import { Preview } from './preview.js';
import { cellName, MOVE_REFUSALS } from './speech.js';

interface ClothProps {
  hand: Hand;
  /** The cells at fault in a wrong call. */
  faults?: readonly Cell[];
  /** SVG drawn over the Kumi, 100 units to a cell. */
  children?: ComponentChildren;
}

/** A playable cloth. `attachPointers`, on an element around it and its tray, makes it respond. */
export function Cloth({ hand, faults = [], children }: ClothProps): JSX.Element {
  const refusal = hand.refusal.value;
  return (
    <div class="cloth" data-cloth={hand.layout.value}>
      <Ground />
      <svg class="picture" viewBox={CLOTH_VIEW_BOX} aria-hidden="true">
        <Stitches />
        <Pieces hand={hand} />
        <Faults cells={refusal?.cells ?? faults} />
        <Anchor hand={hand} />
        {children}
      </svg>
      <Preview hand={hand} />
      <Cells hand={hand} />
      <Carried hand={hand} />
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

const ROWS = Array.from({ length: CLOTH_SIZE }, (_, y) =>
  CLOTH_CELLS.filter((cell) => cell.y === y),
);

/** The cells as a grid, for keys and screen readers. The focus follows the hand's cursor. */
function Cells({ hand }: { hand: Hand }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, pieces] = [hand.cursor.value, hand.pieces.value];
  useLayoutEffect(() => {
    if (grid.current?.matches(':focus-within')) focusCursor(grid.current, hand);
  }, [cursor]);
  // Not by `:has()` in a style sheet, which would restyle the whole cloth as each drag crossed it.
  const noteFocus = (): void => {
    hand.keyed.value = Boolean(grid.current?.querySelector(':focus-visible'));
  };
  return (
    <div
      ref={grid}
      class="cells"
      role="grid"
      aria-label={t`Your cloth`}
      onFocusIn={noteFocus}
      onFocusOut={noteFocus}
      onKeyUp={noteFocus}
    >
      {ROWS.map((row, y) => (
        <div key={y} role="row">
          {row.map((cell) => (
            <div
              key={cell.x}
              role="gridcell"
              data-cell={formatCell(cell)}
              aria-label={cellName(pieces, cell)}
              tabIndex={sameCell(cell, cursor) ? 0 : -1}
              onFocus={() => (hand.cursor.value = cell)}
            />
          ))}
        </div>
      ))}
    </div>
  );
}

/** Puts the focus on the cursor of the cloth inside `root`. */
export function focusCursor(root: Element, hand: Hand): void {
  const cell = root.querySelector<HTMLElement>(`[data-cell="${formatCell(hand.cursor.value)}"]`);
  cell?.focus({ preventScroll: true });
}
