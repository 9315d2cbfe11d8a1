import type { Tint } from '../rules/colour.js';

/**
 * On film the light passes through both Kumi, so their inks multiply. The screen's tints would
 * give navy and red. These were found by a search for products with the hues of violet, green and
 * orange, light enough to show a black mark.
 */
export const FILM_INKS: Record<Tint, string> = { M: '#ff74ba', C: '#85e2ff', Y: '#fafc30' };
