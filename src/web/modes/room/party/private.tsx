import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { AskFirst } from '../parts/ask-first.js';
import type { PartyProps } from './props.js';

interface PrivateProps extends Pick<PartyProps, 'party'> {
  label: string;
  /** For something that is shown elsewhere, as in another window. */
  onShow?: () => void;
  /** For something that is shown here, in the button's place. */
  children?: ComponentChildren;
}

/**
 * The one way to anything that the class must not see (P4, P6). Any window but the host's view may
 * be on the projector, also that of a host who plays, so those ask first.
 */
export function Private({ party, label, onShow, children }: PrivateProps): JSX.Element {
  const [shown, setShown] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone.
  useLayoutEffect(() => {
    if (shown) place.current?.querySelector<HTMLElement>('button, a')?.focus();
  }, [shown]);
  const warning = t`${label}: for your eyes only. Turn the projector away first.`;
  return (
    <div ref={place} class="party-private stack">
      {shown ? (
        children
      ) : (
        <AskFirst
          icon="eye"
          label={label}
          warning={party.role === 'desk' ? null : warning}
          yes={t`Show it`}
          onYes={onShow ?? (() => setShown(true))}
        />
      )}
    </div>
  );
}
