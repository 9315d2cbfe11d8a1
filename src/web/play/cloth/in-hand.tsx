import type { JSX } from 'preact';
import { Carried } from './carried.js';
import type { Hand } from './hand.js';
import './in-hand.css';
import { Preview } from './preview.js';

/**
 * All that moves in a drag. Lay it exactly on the cloth, and over everything else: the browser
 * must give whatever lies over a moving layer a layer of its own, and blend it in at every frame.
 */
export function InHand({ hand }: { hand: Hand }): JSX.Element {
  return (
    <div class="in-hand" aria-hidden="true">
      <Preview hand={hand} />
      <Carried hand={hand} />
    </div>
  );
}
