import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from './arrangement.js';

/** The size of an element, kept up to date. */
export function useSize(element: RefObject<Element | null>): Size {
  // Only once: reading the window's size makes the browser lay out the page.
  const [size, setSize] = useState<Size>(() => ({ width: innerWidth, height: innerHeight }));
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = (): void => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/**
 * The quarter turns that put a sideways arrangement on the screen. A tablet lying flat is apt to
 * turn its picture by itself; the table then turns back, so that everyone keeps their place.
 */
export function useTableTurns({ width, height }: Size): number {
  const natural = height > width ? 3 : 0;
  const [, render] = useState({});
  // Safari before 16.4 does not tell the angle.
  const orientation = (screen as Partial<Screen>).orientation;
  const device = (orientation?.angle ?? 0) / 90;
  const held = useRef(natural + device).current;
  useLayoutEffect(() => {
    const onTurn = (): void => render({});
    orientation?.addEventListener('change', onTurn);
    return () => orientation?.removeEventListener('change', onTurn);
  }, [orientation]);
  const kept = (held - device) & 3;
  return kept % 2 === natural % 2 ? kept : natural;
}
