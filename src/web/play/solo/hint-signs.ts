import type { Reason } from '../../../cards/hint.js';
import { tintsOf, type Colour, type Tint } from '../../../rules/colour.js';
import { COVERED, type FaceSpot } from '../../../rules/face.js';
import type { Halves, SetName } from '../../../rules/kumi.js';

/** One thing in the picture of a hint's reason. `wrong` crosses it out. */
export type Sign = { readonly wrong?: true } & (
  | { readonly type: 'kumi'; readonly tints: Halves }
  /** Cells of the card, side by side. */
  | { readonly type: 'cells'; readonly colours: readonly FaceSpot['colour'][] }
  /** Two tints come together. The second is the one to bring, if it is `wanted`. */
  | { readonly type: 'mix'; readonly tints: Halves; readonly wanted?: true }
  /** A Kumi that sticks out of the card's outline. */
  | { readonly type: 'outside'; readonly tints: Halves }
  | { readonly type: 'arrow' | 'edge' | 'flip' | 'call' }
);

const ARROW: Sign = { type: 'arrow' };

/**
 * A reason as a row of signs. It knows only what the reason's words do, so it tells no more of a
 * Mystery card (V2). With no reason, the cloth is right.
 */
export function signsOf(reason: Reason | undefined, set: SetName): Sign[] {
  // In the two-tone set a tint may come on any of three Kumi, so it is shown by itself.
  const tintSign = (tint: Tint): Sign =>
    set === 'classic' ? { type: 'kumi', tints: [tint, tint] } : cells(tint);
  const need = (colour: Colour, tint: Tint): Sign[] => {
    const other = tintsOf(colour).find((part) => part !== tint);
    return other
      ? [{ type: 'mix', tints: [other, tint], wanted: true }]
      : [tintSign(tint), ARROW, cells(colour)];
  };
  switch (reason?.kind) {
    case undefined:
      return [{ type: 'call' }];
    case 'one-neighbour':
    case 'one-neighbour-left':
    case 'one-kumi':
    case 'one-partner':
    case 'any-way':
    case 'look-ahead':
      return need(reason.colour, reason.tint);
    case 'one-place':
      return [{ type: 'kumi', tints: reason.tints }];
    case 'hidden':
      return [{ type: 'kumi', tints: reason.tints }, ARROW, cells(...reason.tints)];
    case 'left-over':
      return [{ type: 'kumi', tints: reason.tints }, ARROW, cells(COVERED)];
    case 'needed-elsewhere':
      return [tintSign(reason.tint), { ...ARROW, wrong: true }, cells(COVERED)];
    case 'outside':
      return [{ type: 'outside', tints: reason.tints }];
    case 'wrong-tint':
      return [{ ...cells(reason.tint), wrong: true }, ARROW, recipe(reason.colour)];
    case 'twice':
      return [doubled(reason.tint), ARROW, recipe(reason.colour)];
    case 'wasted':
      return [doubled(reason.tint)];
    case 'stranded':
      return [{ type: 'kumi', tints: reason.tints, wrong: true }, ARROW, recipe(reason.colour)];
    case 'dead-end':
      return [{ type: 'kumi', tints: reason.tints, wrong: true }];
    case 'mirrored':
      return [{ type: 'flip' }];
    case 'edge':
      return [{ type: 'edge' }];
  }
}

function cells(...colours: FaceSpot['colour'][]): Sign {
  return { type: 'cells', colours };
}

function recipe(colour: Colour): Sign {
  const [first, second] = tintsOf(colour);
  return first && second ? { type: 'mix', tints: [first, second] } : cells(colour);
}

function doubled(tint: Tint): Sign {
  return { type: 'mix', tints: [tint, tint], wrong: true };
}
