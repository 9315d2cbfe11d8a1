import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CELL, markPath } from '../../../art/geometry.js';
import { crossingPath, outlinePath, streakPath, type Pose } from '../../../art/glass.js';
import { DOUBLED_FILLS, FILLS, QUIET_INKS, RIMS } from '../../../art/palette.js';
import type { Cell } from '../../../rules/cell.js';
import { mix, type Colour, type Tint } from '../../../rules/colour.js';
import type { Halves } from '../../../rules/kumi.js';
import './pictures.css';

// A Kumi is plain paths, with no filter, gradient or inner transform: each of those is a piece of
// its own for the browser to track in every frame of a drag.

const HALVES = [0, 1] as const;
const MARK_SIZE = 0.75;

/** A colour's mark, about the centre of a cell. The style sheet hides it when marks are off. */
export function ColourMark({
  colour,
  x = 0,
  y = 0,
}: { colour: Colour } & Partial<Cell>): JSX.Element {
  return <path class="mark" d={markPath(colour, x, y, MARK_SIZE)} stroke={QUIET_INKS[colour]} />;
}

/** The paint for a tint, alone or on another. */
export function fillOf(tint: Tint, beneath?: Tint): string {
  return tint === beneath ? DOUBLED_FILLS[tint] : FILLS[mix(tint, beneath)];
}

/** A Kumi of one tint is one shape, with no seam. */
function partsOf([first, second]: Halves): { tint: Tint; half?: 0 | 1 }[] {
  if (first === second) return [{ tint: first }];
  return [
    { tint: first, half: 0 },
    { tint: second, half: 1 },
  ];
}

/** The glass itself, with the colours that it makes where it lies on another. */
export function KumiBody(pose: Pose): JSX.Element {
  const { tints, over, upright } = pose;
  return (
    <>
      {partsOf(tints).map(({ tint, half }) => (
        <path key={tint} class="body" d={outlinePath(pose, { half })} fill={FILLS[tint]} />
      ))}
      {HALVES.map((half) => {
        const [tint, beneath] = [tints[half], over?.[half]];
        const inward = (by: number): Cell => {
          const along = half === 0 ? by : CELL - by;
          return upright ? { x: 0, y: along } : { x: along, y: 0 };
        };
        const mark = <ColourMark key={half} colour={mix(tint, beneath?.tint)} {...inward(0)} />;
        if (!beneath) return mark;
        return (
          <g key={half} class="overlap">
            <path
              d={outlinePath(pose, { half, reach: beneath.reach, within: 2 })}
              fill={fillOf(tint, beneath.tint)}
            />
            {beneath.reach < CELL / 2 && (
              <path
                class="rim sunken"
                d={crossingPath(pose, inward(beneath.reach))}
                stroke={RIMS[beneath.tint]}
              />
            )}
            {mark}
            {tint === beneath.tint && <Twice tint={tint} {...inward(32)} />}
          </g>
        );
      })}
    </>
  );
}

/** A tint on itself is only a little darker, so it also says "2". */
function Twice({ tint, x, y }: { tint: Tint } & Cell): JSX.Element {
  return (
    <g class="two">
      <circle cx={x} cy={y} r="12" fill={QUIET_INKS[tint]} />
      <path d={`M${x - 4} ${y - 3}a4 4 0 1 1 6.8 2.8l-6.8 6.2h8.5`} />
    </g>
  );
}

/** The edge of the glass, unbroken and in its own tint whatever lies beneath, and its streak. */
export function KumiRim(pose: Pose): JSX.Element {
  const parts = partsOf(pose.tints);
  const stroke = (kind: string, within: number, paints: Record<Tint, string>): JSX.Element[] =>
    parts.map(({ tint, half }) => (
      <path key={tint} class={kind} d={outlinePath(pose, { half, within })} stroke={paints[tint]} />
    ));
  return (
    <>
      {stroke('bevel', 4, FILLS)}
      {stroke('rim', 1.2, RIMS)}
      <path class="streak" d={streakPath(pose)} />
    </>
  );
}

/** On the light box a Kumi spills its own colour, and on another Kumi it casts a shadow. */
function KumiShadow(pose: Pose): JSX.Element {
  return (
    <>
      {partsOf(pose.tints).map(({ tint, half }) => (
        <path
          key={tint}
          class="spill"
          d={outlinePath(pose, { half, within: 2, at: { x: 2, y: 4 } })}
          stroke={pose.height ? QUIET_INKS[tint] : FILLS[tint]}
        />
      ))}
      {Boolean(pose.height) && (
        <path class="shade" d={outlinePath(pose, { within: 1.5, at: { x: 1.5, y: 2.5 } })} />
      )}
    </>
  );
}

/** A whole Kumi, about the centre of its left or upper cell. */
export function KumiGlass(pose: Pose): JSX.Element {
  return (
    <>
      <KumiShadow {...pose} />
      <KumiBody {...pose} />
      <KumiRim {...pose} />
    </>
  );
}

export const KUMI_VIEW_BOX = `${-CELL / 2} ${-CELL / 2} ${2 * CELL} ${CELL}`;

/** One Kumi by itself, lying from left to right. */
export function KumiPicture({ tints }: { tints: Halves }): JSX.Element {
  return useMemo(
    () => (
      <svg class="picture lone" viewBox={KUMI_VIEW_BOX} aria-hidden="true">
        <KumiGlass tints={tints} />
      </svg>
    ),
    tints,
  );
}
