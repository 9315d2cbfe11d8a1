/** The colour of one half of a Kumi: magenta, cyan or yellow. */
export type Tint = 'M' | 'C' | 'Y';

/** What a cell shows: a tint, or the violet, green or orange of two. */
export type Colour = Tint | 'V' | 'G' | 'O';

export const TINTS: readonly Tint[] = ['M', 'C', 'Y'];
export const COLOURS: readonly Colour[] = ['M', 'C', 'Y', 'V', 'G', 'O'];

const RECIPES: Record<Colour, readonly Tint[]> = {
  M: ['M'],
  C: ['C'],
  Y: ['Y'],
  V: ['M', 'C'],
  G: ['C', 'Y'],
  O: ['M', 'Y'],
};

export function isColour(letter: string): letter is Colour {
  return Object.hasOwn(RECIPES, letter);
}

export function isTint(letter: string): letter is Tint {
  return isColour(letter) && !isMixed(letter);
}

export function isMixed(colour: Colour): boolean {
  return RECIPES[colour].length > 1;
}

/** The different tints that a colour is made of. */
export function tintsOf(colour: Colour): readonly Tint[] {
  return RECIPES[colour];
}

/** What two tints show, whichever lies on top (R3, R4). One tint shows itself (R2). */
export function mix(a: Tint, b: Tint = a): Colour {
  // The simplest recipe with both: pure colours are listed first, and every pair has a recipe.
  return COLOURS.find((c) => RECIPES[c].includes(a) && RECIPES[c].includes(b)) as Colour;
}
