import type { JSX } from 'preact';
import { CELL, edgePath, kumiBox, KUMI_RADIUS } from '../../../art/geometry.js';
import type { Advice } from '../../../cards/hint.js';
import { boundsOf, isOnCloth, plus, type Cell } from '../../../rules/cell.js';
import { directionOf, type Kumi } from '../../../rules/kumi.js';
import { KumiBody } from '../../ui/pictures/kumi.js';
import { centreOf } from '../../ui/pictures/layout.js';
import type { ShownHint } from './use-hints.js';

const POINTER = { x: -47, y: -47, width: 94, height: 94, rx: KUMI_RADIUS };

/** Points at the cell that a reason is about. */
export function HintPointer({ cell }: { cell: Cell | null | undefined }): JSX.Element | null {
  if (!cell) return null;
  return (
    <g class="hint-marks" transform={centreOf(cell)}>
      <g class="hint-pointer">
        <rect class="halo" {...POINTER} />
        <rect {...POINTER} />
        <circle cx="32" cy="-32" r="23" />
        <path d="M24-38a8 8 0 1 1 11.5 7.2Q32-29 32-26M32-18v.1" />
      </g>
    </g>
  );
}

/** Where the card lies on the cloth, and then the reason's cell or the step to take. */
export function HintOnCloth({ shown }: { shown: ShownHint | null }): JSX.Element | null {
  if (!shown?.hint) return null;
  const { outline, onCloth, advice } = shown.hint;
  const sliding = shown.advising && advice.type === 'slide';
  const cells = sliding ? outline.map((cell) => plus(cell, advice.by)) : outline;
  return (
    <g class="hint-marks">
      <path class="hint-outline" d={edgePath(cells.filter(isOnCloth))} />
      {shown.advising ? <Step advice={advice} outline={cells} /> : <HintPointer cell={onCloth} />}
    </g>
  );
}

function Step({ advice, outline }: { advice: Advice; outline: readonly Cell[] }): JSX.Element {
  if (advice.type === 'slide') {
    const [to, { x, y }] = [middleOf(outline), advice.by];
    return <Arrow from={{ x: to.x - x * CELL, y: to.y - y * CELL }} to={to} />;
  }
  const from = advice.type === 'place' ? undefined : advice.from;
  const to = advice.type === 'take-back' ? undefined : advice.to;
  return (
    <>
      {to && (
        <g class="hint-kumi" transform={`${centreOf(to.cells[0])} rotate(${90 * directionOf(to)})`}>
          <KumiBody tints={to.tints} />
        </g>
      )}
      {from && <Frame kumi={from} class="hint-from" />}
      {to && <Frame kumi={to} class="hint-to" />}
      {from && to && <Arrow from={middleOf(from.cells)} to={middleOf(to.cells)} />}
    </>
  );
}

function Frame({ kumi, class: kind }: { kumi: Kumi; class: string }): JSX.Element {
  const box = kumiBox(kumi.cells, 3);
  return (
    <g class={kind}>
      <rect class="halo" {...box} rx={KUMI_RADIUS} />
      <rect {...box} rx={KUMI_RADIUS} />
    </g>
  );
}

function middleOf(cells: readonly Cell[]): Cell {
  const { x, y, width, height } = boundsOf(cells);
  return { x: (x + width / 2) * CELL, y: (y + height / 2) * CELL };
}

function Arrow({ from, to }: { from: Cell; to: Cell }): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  // A Kumi that only turns end for end stays on its cells.
  const d =
    length > 0
      ? `M0 0H${length}m-22-18l22 18-22 18`
      : 'M26 0a26 26 0 1 1-26-26l-14-14m14 14l-14 14';
  return (
    <g class="hint-arrow" transform={`translate(${from.x} ${from.y}) rotate(${angle})`}>
      <path class="halo" d={d} />
      <path d={d} />
    </g>
  );
}
