import { t } from '@lingui/core/macro';
import { computed, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { CLOTH_CELLS, CLOTH_SIZE, formatCell, sameCell, type Cell } from '../../../rules/cell.js';
import type { Hand } from './hand.js';
import { cellName } from './speech.js';

/** The cells as a grid, for keys and screen readers. The focus follows the hand's cursor. */
export function Cells({ hand }: { hand: Hand }): JSX.Element {
  const grid = useRef<HTMLDivElement>(null);
  const cursor = hand.cursor.value;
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
      {useMemo(
        () => (
          <CellRows cursor={hand.cursor} nameOf={(cell) => cellName(hand.pieces.value, cell)} />
        ),
        [hand],
      )}
    </div>
  );
}

interface CellRowsProps {
  cursor: Signal<Cell>;
  nameOf: (cell: Cell) => string;
  onClick?: (event: MouseEvent, cell: Cell) => void;
}

/** The rows of a grid that covers the cloth. */
export function CellRows(props: CellRowsProps): JSX.Element[] {
  return Array.from({ length: CLOTH_SIZE }, (_, y) => (
    <div key={y} role="row">
      {CLOTH_CELLS.filter((cell) => cell.y === y).map((cell) => (
        <GridCell key={cell.x} {...props} cell={cell} />
      ))}
    </div>
  ));
}

/** It follows its own name and the cursor, so that a drop renders two cells and not all. */
function GridCell({ cell, cursor, nameOf, onClick }: CellRowsProps & { cell: Cell }): JSX.Element {
  const name = useMemo(() => computed(() => nameOf(cell)), [nameOf]);
  const hasCursor = useMemo(() => computed(() => sameCell(cell, cursor.value)), [cursor]);
  return (
    <div
      role="gridcell"
      data-cell={formatCell(cell)}
      aria-label={name.value}
      tabIndex={hasCursor.value ? 0 : -1}
      onFocus={() => (cursor.value = cell)}
      onClick={onClick && ((event) => onClick(event, cell))}
    />
  );
}

/** Puts the focus on the cursor of the cloth inside `root`. */
export function focusCursor(root: Element, hand: Hand): void {
  const cell = root.querySelector<HTMLElement>(`[data-cell="${formatCell(hand.cursor.value)}"]`);
  cell?.focus({ preventScroll: true });
}
