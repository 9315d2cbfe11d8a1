import type { JSX } from 'preact';
import { hasRightToLeft } from '../../text/direction.js';
import './fitted-name.css';

/** In small letters. Capitals are wider, and W, M, ж and Japanese characters about twice as wide. */
export function widthOf(name: string): number {
  const count = (letters: RegExp): number => name.match(letters)?.length ?? 0;
  const wide = count(/[WMжфшщю\u2e80-\ud7ff\uff00-\uffef]/g);
  return name.length + wide * 0.75 + count(/[\p{Lu}mw]/gu) / 4;
}

/** A name for a place that cannot grow, and is `--room` wide. It shrinks, then wraps, and is never cut. */
export function FittedName(props: { name: string; width?: number }): JSX.Element {
  const { name, width = widthOf(name) } = props;
  return (
    <bdi
      class={hasRightToLeft(name) ? 'fitted-name joined' : 'fitted-name'}
      style={{ '--letters': width }}
    >
      {name}
    </bdi>
  );
}
