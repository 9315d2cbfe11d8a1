import type { JSX } from 'preact';
import { Icon } from './icon.js';
import './trophy.css';

const CUP = 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4q0 5 3.5 5M17 6h3q0 5-3.5 5M12 14v6M8 20h8';

/** A gold cup, the size of the text around it. */
export function Trophy(): JSX.Element {
  return (
    <span class="trophy">
      <Icon icon={CUP} />
    </span>
  );
}
