import { slot } from '../platform/storage.js';

/**
 * The quick gestures that the coach teaches, and how often each is shown to a player who ignores
 * it: holding a carried Kumi so that it turns, one stroke after another, and what to do with the
 * Kumi that comes into the hand by itself.
 */
const SHOWINGS = { hold: 3, strokes: 3, next: 2 };

export type Shortcut = keyof typeof SHOWINGS;

/** `kumi.shortcuts`, format 1: the showings that each has left. */
const stored = slot<Partial<typeof SHOWINGS>>('shortcuts', 1);

export function shortcutsToTeach(): Shortcut[] {
  const left = { ...SHOWINGS, ...stored.read() };
  return (Object.keys(SHOWINGS) as Shortcut[]).filter((shortcut) => left[shortcut] > 0);
}

/** Each that was shown has one showing fewer, and each that was used has none. */
export function noteShortcuts(shown: Iterable<Shortcut>, used: Iterable<Shortcut>): void {
  stored.update((before) => {
    const left = { ...SHOWINGS, ...before };
    for (const shortcut of shown) left[shortcut]--;
    for (const shortcut of used) left[shortcut] = 0;
    return left;
  });
}
