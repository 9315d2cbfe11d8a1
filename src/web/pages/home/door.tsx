import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { navigate } from '../../platform/navigation.js';
import { Button } from '../../ui/button.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import './door.css';

export interface DoorProps {
  /** A route. */
  to: string;
  /** Its picture, for a player who cannot read. */
  pattern: string;
  name: string;
  /**
   * A line under the name: what the door leads to, or the player's progress there. Screen readers
   * get it as the description.
   */
  status: string;
  /** A page to read or work in is a link. A way to play is a button. */
  page?: boolean;
  /** The way in for a newcomer, who may be unable to read the others. */
  primary?: boolean;
  /** Unseen, but in its place, until it is known whether it leads anywhere. */
  busy?: boolean;
}

export function Door({ to, pattern, name, status, page, primary, busy }: DoorProps): JSX.Element {
  const id = useId();
  return (
    <Button
      class="door"
      primary={primary}
      aria-busy={busy}
      aria-labelledby={id}
      aria-describedby={`${id}-status`}
      {...(page ? { href: `#/${to}` } : { onClick: () => navigate(to) })}
    >
      <Emblem pattern={pattern} />
      <span>
        <span id={id}>{name}</span>
        <small id={`${id}-status`}>{status}</small>
      </span>
    </Button>
  );
}
