import { isOnCloth, CLOTH_SIZE, sameCell, type Cell } from '../../../rules/cell.js';
import { nearestCell, type Point } from '../../play/cloth/point.js';
import { pointOf } from '../../play/cloth/measure.js';
import { cue } from '../../ui/cue.js';
import type { CardEditor } from './card-editor.js';
import { brushAt, painted, type Painting } from './painting.js';

/** A fast stroke is filled in with this many steps: enough for a line across the cloth. */
const STEPS = 3 * CLOTH_SIZE;

interface Stroke {
  readonly pointerId: number;
  readonly before: Painting;
  readonly first: Cell;
  last: Point;
  isTap: boolean;
}

/** Paints a cell with the brush or, if it has that colour already, rubs it out. */
export function dab(editor: CardEditor, cell: Cell, before = editor.painting.value): void {
  const brush = brushAt(before, cell) === editor.brush.value ? '.' : editor.brush.value;
  editor.paint(painted(before, cell, brush), before);
}

/** Lets one pointer at a time paint on `board`. Gives a function that stops it. */
export function attachStrokes(board: HTMLElement, editor: CardEditor): () => void {
  let stroke: Stroke | undefined;

  function reach(current: Stroke, to: Point): void {
    const { last } = current;
    let painting = editor.painting.value;
    for (let step = 1; step <= STEPS; step++) {
      const along = (axis: 'x' | 'y'): number =>
        last[axis] + ((to[axis] - last[axis]) * step) / STEPS;
      const cell = nearestCell({ x: along('x'), y: along('y') });
      current.isTap &&= sameCell(cell, current.first);
      if (isOnCloth(cell)) painting = painted(painting, cell, editor.brush.value);
    }
    current.last = to;
    if (painting !== editor.painting.value) cue(editor.brush.value === '.' ? 'returned' : 'laid');
    editor.painting.value = painting;
  }

  function onDown(event: PointerEvent): void {
    const last = pointOf(board, event);
    const first = nearestCell(last);
    if (stroke || event.button !== 0 || !isOnCloth(first)) return;
    stroke = {
      pointerId: event.pointerId,
      before: editor.painting.value,
      first,
      last,
      isTap: true,
    };
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    reach(stroke, last);
  }

  function onMove(event: PointerEvent): void {
    if (stroke?.pointerId === event.pointerId) reach(stroke, pointOf(board, event));
  }

  function onEnd({ type, pointerId }: PointerEvent): void {
    if (stroke?.pointerId !== pointerId) return;
    const { before, first, isTap } = stroke;
    stroke = undefined;
    if (type === 'pointercancel') editor.painting.value = before;
    else if (isTap) dab(editor, first, before);
    else editor.paint(editor.painting.value, before);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal };
  board.addEventListener('pointerdown', onDown, options);
  board.addEventListener('pointermove', onMove, options);
  board.addEventListener('pointerup', onEnd, options);
  board.addEventListener('pointercancel', onEnd, options);
  board.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  return () => stop.abort();
}
