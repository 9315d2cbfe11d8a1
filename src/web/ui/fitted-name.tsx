import type { JSX } from 'preact';
import './fitted-name.css';

/** In small letters. Capitals are wider, and W, M and Japanese characters about twice as wide. */
export function widthOf(name: string): number {
  const count = (letters: RegExp): number => name.match(letters)?.length ?? 0;
  return name.length + count(/[WM\u2e80-\ud7ff\uff00-\uffef]/g) * 0.75 + count(/[\p{Lu}mw]/gu) / 4;
}

/** The same for the widest part of a name that cannot wrap. */
export function wordWidthOf(name: string): number {
  return Math.max(...name.split(/[ -]/).map(widthOf));
}

/**
 * A name for a place that is `--room` wide. It shrinks, then wraps, and is never cut. Where it
 * `wraps` freely, it shrinks only so that each word stays whole.
 */
export function FittedName({ name, wraps }: { name: string; wraps?: boolean }): JSX.Element {
  return (
    <bdi class="fitted-name" style={{ '--letters': (wraps ? wordWidthOf : widthOf)(name) }}>
      {name}
    </bdi>
  );
}
