import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Shortcut } from '../../data/shortcuts.js';
import type { Hand } from '../cloth/hand.js';
import { learn } from './lessons.js';
import { LongWays } from './long-ways.js';

/**
 * The shortcut to show now. Only someone who plays with a real pointer is shown any, and a beginner
 * learns to build and call before learning to do it faster.
 */
export function useShortcut(hand: Hand, beginner: boolean): Shortcut | null {
  const { ways, start } = useMemo(() => shortcutsOf(hand, beginner), [hand, beginner]);
  useLayoutEffect(start, [start]);
  return ways.tip.value;
}

function shortcutsOf(hand: Hand, beginner: boolean): { ways: LongWays; start: () => () => void } {
  const hasCalled = !beginner || learn().includes('call');
  let pointing = false;
  const ways = new LongWays(hand, (shortcut) => pointing && (hasCalled || shortcut === 'next'));

  function onPointer({ isTrusted, width, target }: PointerEvent): void {
    // A screen reader's pointer is made up, or has no size.
    pointing = isTrusted && width > 0;
    // The tip gives way to a hint, and whatever else a button shows.
    if ((target as Element).closest('button:not([data-slot])')) ways.dismiss();
  }

  function onKey(): void {
    pointing = false;
    ways.dismiss();
  }

  function start(): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: true };
    addEventListener('pointerdown', onPointer, options);
    addEventListener('keydown', () => hand.grip.peek() ?? onKey(), options);
    addEventListener('click', ({ detail }) => detail === 0 && onKey(), options);
    stop.signal.addEventListener('abort', ways.watch());
    return () => stop.abort();
  }

  return { ways, start };
}
