import { entry, goTo, stepBack } from './history.js';

/** Browsers keep 50 entries, and do nothing when asked for an older one. */
const MOST_STEPS = 40;

/** How many entries back the last other screen is, or 0 if the player came from outside. */
function stepsBack(): number {
  const latestFirst = entry.trail.slice(-MOST_STEPS).reverse();
  return 1 + latestFirst.findIndex((hash) => hash !== null && hash !== location.hash);
}

/** Whether another tab of the game opened this one, by a link with `rel="opener"`, and is there. */
function hasOpener(): boolean {
  return window.opener !== null && document.referrer.startsWith(new URL('.', location.href).href);
}

/** Where `goBack` leads. */
export function backTarget(parent: string): { hash: string; isHome: boolean } {
  const steps = stepsBack();
  const hash = (steps ? entry.trail.at(-steps) : null) ?? parent;
  return { hash, isHome: /^#?\/?$/.test(hash) && (steps > 0 || !hasOpener()) };
}

/**
 * Returns to the screen or tab that the player came from, and otherwise to `parent`, such as
 * `#/more`. It adds no entry, so the browser's Back goes on from there.
 */
export function goBack(parent: string): void {
  const from = location.hash;
  stepBack(() => {
    // A second tap, before the first has had its effect.
    if (location.hash !== from) return 0;
    const steps = stepsBack();
    if (steps) return steps;
    if (hasOpener()) close();
    // An installed game may not close its window.
    if (!closed) goTo(parent, true);
    return 0;
  });
}
