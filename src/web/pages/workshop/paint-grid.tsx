import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FILLS } from '../../../art/palette.js';
import { formatCell, type Cell } from '../../../rules/cell.js';
import { COLOURS, type Colour } from '../../../rules/colour.js';
import { COLOUR_LABELS } from '../../../text/labels.js';
import { CellRows } from '../../play/cloth/cells.js';
import { say } from '../../platform/i18n.js';
import { announce } from '../../ui/announcer.js';
import { ColourMark } from '../../ui/pictures/kumi.js';
import { centreOf, CLOTH_VIEW_BOX, Stitches } from '../../ui/pictures/layout.js';
import { Choice } from '../../ui/choice.js';
import { Icon } from '../../ui/icon.js';
import type { CardEditor } from './card-editor.js';
import { ICONS } from './icons.js';
import { brushAt, spotsIn, type Brush } from './painting.js';
import { attachStrokes, dab } from './strokes.js';

/** "b3 violet" or "b3 empty". */
export function paintedCellName(editor: CardEditor, cell: Cell): string {
  const brush = brushAt(editor.painting.value, cell);
  return `${formatCell(cell)} ${brush === '.' ? t`empty` : say(COLOUR_LABELS[brush])}`;
}

/** A cloth to paint on. */
export function PaintGrid({
  editor,
  faults,
}: {
  editor: CardEditor;
  faults: readonly Cell[];
}): JSX.Element {
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (board.current ? attachStrokes(board.current, editor) : undefined),
    [editor],
  );
  // A pointer's click goes to the board, which has captured it. A screen reader's comes here.
  const onClick = (event: MouseEvent, cell: Cell): void => {
    if (event.detail > 0) return;
    dab(editor, cell);
    announce(paintedCellName(editor, cell));
  };
  return (
    <div ref={board} class="cloth paint-grid">
      <svg class="picture" viewBox={CLOTH_VIEW_BOX} aria-hidden="true">
        <Stitches />
        {spotsIn(editor.painting.value).map((spot) => (
          <g key={formatCell(spot) + spot.colour} transform={centreOf(spot)}>
            <Dab colour={spot.colour} />
          </g>
        ))}
        {faults.map((cell) => (
          <rect
            key={formatCell(cell)}
            class="look-here"
            transform={centreOf(cell)}
            x="-45"
            y="-45"
            width="90"
            height="90"
            rx="10"
          />
        ))}
      </svg>
      <div class="cells" role="grid" aria-label={t`Your painting`}>
        <CellRows
          cursor={editor.cursor}
          nameOf={(cell) => paintedCellName(editor, cell)}
          onClick={onClick}
        />
      </div>
    </div>
  );
}

function Dab({ colour }: { colour: Colour }): JSX.Element {
  return (
    <g class="dab">
      <rect class="spot" x="-48" y="-48" width="96" height="96" rx="12" fill={FILLS[colour]} />
      <ColourMark colour={colour} />
    </g>
  );
}

/** The six colours and the rubber. */
export function Paints({ editor }: { editor: CardEditor }): JSX.Element {
  const show = (brush: Brush): JSX.Element => (
    <>
      {brush === '.' ? (
        <Icon icon={ICONS.rubber} />
      ) : (
        <svg class="picture" viewBox="-50 -50 100 100" aria-hidden="true">
          <Dab colour={brush} />
        </svg>
      )}
      <span class="unseen">{brush === '.' ? t`Rubber` : say(COLOUR_LABELS[brush])}</span>
    </>
  );
  return (
    <div class="paints" dir="ltr">
      <Choice<Brush>
        label={t`Colour`}
        options={[...COLOURS, '.']}
        value={editor.brush.value}
        show={show}
        onChange={(brush) => (editor.brush.value = brush)}
      />
    </div>
  );
}
