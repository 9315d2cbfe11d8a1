import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CELL, edgePath, kumiBox, KUMI_RADIUS } from '../../../art/geometry.js';
import type { Advice } from '../../../cards/hint.js';
import { CLOTH_CELLS, CLOTH_SIZE, isOnCloth, plus, type Cell } from '../../../rules/cell.js';
import { directionOf, type Kumi } from '../../../rules/kumi.js';
import { tintsOn, type Layout } from '../../../rules/layout.js';
import { Finger } from '../../ui/pictures/finger.js';
import { KumiBody } from '../../ui/pictures/kumi.js';
import { centreOf } from '../../ui/pictures/layout.js';
import { Badge, middleOf } from '../../ui/pictures/signs.js';
import type { Builder } from '../table/builder.js';
import { useCardInSight } from '../table/memory.js';
import { useStillAtTouch } from '../table/still-at-touch.js';
import { HintPicture } from './hint-picture.js';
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

/** Where the card lies on the cloth, and then the reason's cell and picture, or the step to take. */
export function HintOnCloth({
  shown,
  builder,
}: {
  shown: ShownHint;
  builder: Builder;
}): JSX.Element {
  const view = builder.table.view.value;
  const face = useCardInSight(view)?.pattern ?? null;
  const layout = builder.hand.pieces.value;
  const picture = useStillAtTouch();
  return useMemo(() => {
    const { hint, advising } = shown;
    const step = advising ? hint?.advice : undefined;
    const outline = (hint?.outline ?? []).map((cell) =>
      step?.type === 'slide' ? plus(cell, step.by) : cell,
    );
    return (
      <g ref={picture} class="hint-marks">
        <path class="hint-outline" d={edgePath(outline.filter(isOnCloth))} />
        {step ? (
          <Step advice={step} layout={layout} />
        ) : (
          <>
            <HintPicture hint={hint} set={view.set} layout={layout} face={face} />
            <HintPointer cell={hint?.onCloth} />
          </>
        )}
      </g>
    );
  }, [shown, face]);
}

/** A finger drags an empty cell, near the middle of the cloth. */
function Slide({ by, layout }: { by: Cell; layout: Layout }): JSX.Element | null {
  const offCentre = ({ x, y }: Cell): number =>
    Math.hypot(2 * x + by.x + 1 - CLOTH_SIZE, 2 * y + by.y + 1 - CLOTH_SIZE);
  const [start] = CLOTH_CELLS.filter((cell) => tintsOn(layout, cell).length === 0).sort(
    (a, b) => offCentre(a) - offCentre(b),
  );
  if (!start) return null;
  return (
    <>
      <g transform={centreOf(start)}>
        <Finger />
      </g>
      <Arrow from={middleOf([start])} to={middleOf([plus(start, by)])} />
    </>
  );
}

/** A Kumi is crossed out, and goes to the tray. The stylesheet shows the arrow that leads there. */
function TakeBack({ kumi }: { kumi: Kumi }): JSX.Element {
  const from = middleOf(kumi.cells);
  // A little past the rim, so that a Kumi which lies along it has room for an arrow too.
  const end = (CLOTH_SIZE + 0.1) * CELL;
  return (
    <>
      <g class="to-tray-below">
        <Arrow from={from} to={{ x: from.x, y: end }} />
      </g>
      <g class="to-tray-beside">
        <Arrow from={from} to={{ x: end, y: from.y }} />
      </g>
      <Badge says="no" {...from} size={1.3} />
    </>
  );
}

function Step({ advice, layout }: { advice: Advice; layout: Layout }): JSX.Element {
  if (advice.type === 'slide') return <Slide by={advice.by} layout={layout} />;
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
      {from && !to && <TakeBack kumi={from} />}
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
