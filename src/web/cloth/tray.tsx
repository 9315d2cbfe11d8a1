import type { JSX } from 'preact';
import { kindOf } from '../../rules/kumi.js';
import { KumiPicture } from '../pictures/kumi.js';
import { Ground } from '../pictures/layout.js';
import type { Hand } from './hand.js';
import { kumiName, tableWords } from './speech.js';
import './tray.css';

/** Each Kumi of the pack has a fixed place, so that hands learn where to go. */
export function Tray({ hand }: { hand: Hand }): JSX.Element {
  const [held, carried] = [hand.held.value, hand.grip.value !== null];
  return (
    <div class="tray" data-tray="" role="group" aria-label={tableWords.value.tray}>
      <Ground />
      <div>
        {hand.pack.map((tints, id) => {
          const selected = held?.id === id;
          const turns = selected && !carried ? held.turns : 0;
          return hand.placed(id) ? (
            <span key={id} class="slot" />
          ) : (
            <button
              key={id}
              class={selected && carried ? 'slot taken' : turns % 2 ? 'slot upright' : 'slot'}
              data-kumi={kindOf(tints)}
              data-slot={id}
              aria-label={kumiName(tints)}
              aria-pressed={selected}
              aria-disabled={!hand.enabled.value}
              style={{ '--turns': turns }}
            >
              <KumiPicture tints={tints} />
              {hand.keyed.value && <kbd aria-hidden="true">{id + 1}</kbd>}
            </button>
          );
        })}
      </div>
    </div>
  );
}
