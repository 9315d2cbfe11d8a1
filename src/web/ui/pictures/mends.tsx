import type { JSX } from 'preact';
import { CLOTH_SIZE, isOnCloth, type Cell } from '../../../rules/cell.js';
import { COVERED } from '../../../rules/face.js';
import type { Mend } from '../../../rules/mends.js';
import { Arrow, Haloed } from './finger.js';
import { centreOf, Faults } from './layout.js';
import './mends.css';
import { Badge, Tile } from './signs.js';

const FRAME = { x: -47, y: -47, width: 94, height: 94, rx: 15 };

interface MendsProps {
  mends: readonly Mend[];
  /** The picture ends where the cloth does, so a cell that is missing beyond it peeps over the rim. */
  withinCloth?: boolean;
}

/** SVG over a layout: what is too many, what is missing, and what each wrong cell has and needs. */
export function Mends({ mends, withinCloth }: MendsProps): JSX.Element {
  const beyond = (mend: Mend): boolean => Boolean(withinCloth) && !isOnCloth(mend);
  return (
    <g class="mends">
      <Faults cells={mends.filter(({ needs }) => !needs)} />
      {mends.map((mend, i) => (
        <g
          key={i}
          class="mend"
          data-has={mend.has}
          data-needs={mend.needs}
          transform={beyond(mend) ? `${centreOf(onRim(mend))} scale(.5)` : centreOf(mend)}
        >
          <Mark {...mend} />
        </g>
      ))}
    </g>
  );
}

/**
 * One fault by itself: a cell that is too many beside one that is missing, or else the colour that
 * a cell has beside the one that it needs, or else a covered cell.
 */
export function MendPicture({ mends }: Pick<MendsProps, 'mends'>): JSX.Element {
  const [extra, missing] = [mends.find(({ needs }) => !needs), mends.find(({ has }) => !has)];
  const shape = extra ?? missing;
  const swap = shape ? undefined : mends.find(({ needs }) => needs !== COVERED);
  const [has, needs] = [(extra ?? swap)?.has, (missing ?? swap)?.needs];
  const x = has && needs ? 82 : 0;
  return (
    <svg class="picture mend-picture" viewBox="-160 -82 320 164" aria-hidden="true">
      <rect x="-160" y="-82" width="320" height="164" rx="24" />
      {!needs && !has && (
        <>
          <Tile colour={COVERED} />
          <Badge says="no" x={46} y={-46} size={1.3} />
        </>
      )}
      {has && (
        <>
          <Tile colour={has} x={-x} />
          <Badge says="no" x={-x - (shape ? 0 : 42)} y={shape ? 0 : -46} size={shape ? 1.7 : 1.3} />
        </>
      )}
      {swap && <Arrow from={{ x: -20, y: 0 }} to={{ x: 42, y: 0 }} />}
      {needs && shape && (
        <g class="mend" transform={`translate(${x}) scale(1.15)`}>
          <Mark has={null} needs={needs} />
        </g>
      )}
      {needs && swap && (
        <>
          <Tile colour={needs} x={x} />
          <Badge says="yes" x={x + 42} y={-46} size={1.3} />
        </>
      )}
    </svg>
  );
}

function onRim({ x, y }: Cell): Cell {
  const keep = (at: number): number => Math.min(Math.max(at, -0.38), CLOTH_SIZE - 0.62);
  return { x: keep(x), y: keep(y) };
}

function Mark({ has, needs }: Pick<Mend, 'has' | 'needs'>): JSX.Element {
  if (!needs) return <Badge says="no" size={1.45} />;
  if (!has) {
    return (
      <>
        <rect class="missing" {...FRAME} />
        <g class="needs">
          <Tile colour={needs} size={0.62} />
        </g>
        <Badge says="add" x={30} y={-30} />
      </>
    );
  }
  if (needs === COVERED) {
    return (
      <>
        <rect class="doubted" {...FRAME} />
        <Badge says="doubt" x={28} y={-28} size={1.2} />
      </>
    );
  }
  return (
    <>
      <rect class="plate" {...FRAME} />
      <g class="has">
        <Tile colour={has} x={-23} y={-23} size={0.44} />
      </g>
      <g class="needs">
        <Tile colour={needs} x={19} y={19} size={0.56} />
      </g>
      <Haloed path="M-34 9v5q0 13 13 13h4m-7-8l8 8-8 8" />
      <Badge says="no" x={6} y={-35} size={0.68} />
    </>
  );
}
