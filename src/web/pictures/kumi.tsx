import type { JSX } from 'preact';
import { CELL, KUMI_INSET, KUMI_RADIUS, MARK_WIDTH, markPath } from '../../art/geometry.js';
import { FILLS, markInkOn, RIMS } from '../../art/palette.js';
import type { Colour } from '../../rules/colour.js';
import type { Halves } from '../../rules/kumi.js';
import './pictures.css';

/** The shapes here are drawn about the centre of a cell; a Kumi's second half is to the right. */
const MID = CELL / 2;

/** The outline of a left half: rounded on the left, and open where the other half joins it. */
function halfPath(inset: number): string {
  const [edge, r] = [MID - inset, KUMI_RADIUS + KUMI_INSET - inset];
  const corner = `a${r} ${r} 0 0 0`;
  return `M${MID + 0.5} ${-edge}H${r - edge}${corner} ${-r} ${r}V${edge - r}${corner} ${r} ${r}H${MID + 0.5}`;
}

export const HALF = halfPath(KUMI_INSET);
const BEVEL = halfPath(KUMI_INSET + 5);
const GLINT = 'M-6-34h40';
const HALVES = [undefined, `rotate(180 ${MID} 0)`];

/** A colour's mark, about the centre of a cell. The style sheet hides it when marks are off. */
export function Mark({ colour }: { colour: Colour }): JSX.Element {
  return (
    <path
      class="mark"
      d={markPath(colour)}
      transform={`translate(${-MID} ${-MID})`}
      stroke={markInkOn(colour)}
      stroke-width={MARK_WIDTH}
    />
  );
}

export function KumiBody({ tints }: { tints: Halves }): JSX.Element {
  return (
    <>
      {tints.map((tint, half) => (
        <g key={half} transform={HALVES[half]}>
          <path class="body" d={HALF} fill={FILLS[tint]} />
          <Mark colour={tint} />
        </g>
      ))}
    </>
  );
}

/** Drawn apart from the body, so that a lower Kumi's rim shows through the one above it. */
export function KumiRim({ tints }: { tints: Halves }): JSX.Element {
  return (
    <>
      {tints.map((tint, half) => (
        <g key={half} transform={HALVES[half]}>
          <path class="bevel" d={BEVEL} />
          <path class="glint" d={GLINT} />
          <path class="rim" d={HALF} stroke={RIMS[tint]} />
        </g>
      ))}
    </>
  );
}

/** One Kumi by itself, lying from left to right. */
export function KumiPicture({ tints }: { tints: Halves }): JSX.Element {
  return (
    <svg class="picture" viewBox={`${-MID} ${-MID} ${2 * CELL} ${CELL}`} aria-hidden="true">
      <KumiBody tints={tints} />
      <KumiRim tints={tints} />
    </svg>
  );
}
