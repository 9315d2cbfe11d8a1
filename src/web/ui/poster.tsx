import type { ComponentChildren, JSX } from 'preact';
import './poster.css';
import { Emblem } from './pictures/emblem.js';

/** A large picture over a few words and buttons, for a screen that has little else to show. */
export function Poster(props: { pattern: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="panel poster">
      <Emblem pattern={props.pattern} />
      <div class="stack">{props.children}</div>
    </div>
  );
}
