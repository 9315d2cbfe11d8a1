import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { colourOf, Face, type Appearance } from './face.js';
import './shout.css';

/** How long a shout is on show, in milliseconds. Its style sheet keeps the same time. */
export const SHOUT_TIME = 850;

interface ShoutProps {
  /** Left out on a copy, where one screen shows the same shout to several sides. */
  seat?: number | undefined;
  face: Appearance;
}

/** "Kumi Kumi!" on a ribbon across its box. Touches go through it. */
export function Shout({ seat, face }: ShoutProps): JSX.Element {
  return (
    <div class="shout-box" aria-hidden="true">
      <div class="shout" data-shout={seat} style={{ '--seat': colourOf(face) }}>
        <Face of={face} />
        <b>{t`Kumi Kumi!`}</b>
      </div>
    </div>
  );
}
