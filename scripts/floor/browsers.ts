/** The oldest browsers that the page supports. */
export const FLOOR = { chrome: 105, safari: 16 } as const;
