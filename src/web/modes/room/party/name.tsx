import type { JSX } from 'preact';
import { widthOf } from '../../../ui/fitted-name.js';

/** As many letters as every place for a name holds at full size. */
const ROOMY = 14;

/** A name on a screen that cannot scroll: a long one is set smaller, and is never cut. */
export function Name({ of: name }: { of: string }): JSX.Element {
  return (
    <bdi
      class="party-name"
      translate={false}
      style={{ '--fit': Math.sqrt(Math.min(1, ROOMY / widthOf(name))) }}
    >
      {name}
    </bdi>
  );
}
