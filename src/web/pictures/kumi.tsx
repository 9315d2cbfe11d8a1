import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { CELL, KUMI_INSET, KUMI_RADIUS, MARK_WIDTH, markPath } from '../../art/geometry.js';
import { DOUBLED_FILLS, FILLS, markInkOn, RIMS } from '../../art/palette.js';
import { mix, type Colour, type Tint } from '../../rules/colour.js';
import type { Halves } from '../../rules/kumi.js';
import './pictures.css';

/** The shapes here are drawn about the centre of a cell; a Kumi's second half is to the right. */
const MID = CELL / 2;

const EDGE = MID - KUMI_INSET;
const R = KUMI_RADIUS;

/** The outline of a left half: rounded on the left, and open where the other half joins it. */
export const HALF = `M${MID + 0.5} ${-EDGE}H${R - EDGE}a${R} ${R} 0 0 0 ${-R} ${R}V${EDGE - R}a${R} ${R} 0 0 0 ${R} ${R}H${MID + 0.5}`;

/** The light on the glass: a line just inside the rim, and a glint on each half. */
const BEVEL =
  'M-31-41h162a10 10 0 0 1 10 10v62a10 10 0 0 1-10 10H-31a10 10 0 0 1-10-10v-62a10 10 0 0 1 10-10' +
  'M-6-34h40M66 34h40';
/** Spelt out, not turned: each transform is a piece of its own for the browser to track. */
const HALVES = [
  HALF,
  `M${MID - 0.5} ${-EDGE}H${CELL + EDGE - R}a${R} ${R} 0 0 1 ${R} ${R}V${EDGE - R}a${R} ${R} 0 0 1 ${-R} ${R}H${MID - 0.5}`,
];

/** A colour's mark, about the centre of a cell. The style sheet hides it when marks are off. */
export function Mark({ colour, x = 0 }: { colour: Colour; x?: number }): JSX.Element {
  return (
    <path
      class="mark"
      d={markPath(colour, x, 0)}
      stroke={markInkOn(colour)}
      stroke-width={MARK_WIDTH}
    />
  );
}

/** The tint that each half of a Kumi lies on, if any. */
type Beneath = readonly [Tint | undefined, Tint | undefined];

/** The paint for a tint, alone or on another. */
export function fillOf(tint: Tint, beneath?: Tint): string {
  return tint === beneath ? DOUBLED_FILLS[tint] : FILLS[mix(tint, beneath)];
}

// Bodies and rims are kept between renders, which makes a drop or a verdict much cheaper to draw.

export function KumiBody({ tints, over }: { tints: Halves; over?: Beneath }): JSX.Element {
  return useMemo(
    () => (
      <>
        {tints.map((tint, half) => (
          <Fragment key={half}>
            <path
              class={over?.[half] ? undefined : 'body'}
              d={HALVES[half]}
              fill={fillOf(tint, over?.[half])}
            />
            <Mark colour={mix(tint, over?.[half])} x={half * CELL} />
          </Fragment>
        ))}
      </>
    ),
    [...tints, over?.[0], over?.[1]],
  );
}

/** Drawn apart from the body, so that a lower Kumi's rim shows through the one above it. */
export function KumiRim({ tints }: { tints: Halves }): JSX.Element {
  return useMemo(
    () => (
      <>
        <path class="bevel" d={BEVEL} />
        {tints.map((tint, half) => (
          <path key={half} class="rim" d={HALVES[half]} stroke={RIMS[tint]} />
        ))}
      </>
    ),
    tints,
  );
}

/** One Kumi by itself, lying from left to right. */
export function KumiPicture({ tints, over }: { tints: Halves; over?: Beneath }): JSX.Element {
  return (
    <svg class="picture" viewBox={`${-MID} ${-MID} ${2 * CELL} ${CELL}`} aria-hidden="true">
      <KumiBody tints={tints} over={over} />
      <KumiRim tints={tints} />
    </svg>
  );
}
