import type { JSX } from 'preact';
import { FittedName, widthOf } from './fitted-name.js';

/** The width, in small letters, of the widest part of a name that cannot wrap. */
export function wordWidthOf(name: string): number {
  return Math.max(...name.split(/[ -]/).map(widthOf));
}

/** As `FittedName`, for a place with lines to spare. It shrinks only to keep each word whole. */
export function WrappedName({ name }: { name: string }): JSX.Element {
  return <FittedName name={name} width={wordWidthOf(name)} />;
}
