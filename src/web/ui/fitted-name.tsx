import type { JSX } from 'preact';
import './fitted-name.css';

/** In small letters. Capitals are wider, and W, M and Japanese characters about twice as wide. */
export function widthOf(name: string): number {
  const count = (letters: RegExp): number => name.match(letters)?.length ?? 0;
  return name.length + count(/[WM\u2e80-\ud7ff\uff00-\uffef]/g) * 0.75 + count(/[\p{Lu}mw]/gu) / 4;
}

/** A name for a place that cannot grow, and is `--room` wide. It shrinks, then wraps, and is never cut. */
export function FittedName({ name }: { name: string }): JSX.Element {
  return (
    <bdi class="fitted-name" style={{ '--letters': widthOf(name) }}>
      {name}
    </bdi>
  );
}
