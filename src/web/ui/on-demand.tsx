import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CATALOGUES } from '../../text/catalogue.js';
import { loadMessages } from '../platform/i18n.js';

export interface OnDemand<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches it ahead of need. Gives whether it has arrived. */
  load(): Promise<boolean>;
}

/**
 * A part of a screen that is fetched when it is first shown, with the messages beyond `core`. One
 * that the screen can do without has a `Plain` form, which shows unless it has arrived.
 */
export function onDemand<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
  Plain?: ComponentType<Props>,
): OnDemand<Props> {
  const arrived = signal<ComponentType<Props> | null>(null);

  async function load(): Promise<boolean> {
    if (arrived.peek()) return true;
    try {
      [arrived.value] = await Promise.all([fetch(), loadMessages(CATALOGUES)]);
      return true;
    } catch {
      return false;
    }
  }

  function Part(props: Props): JSX.Element | null {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void load().then((loaded) => setFailed(!loaded)), []);
    const Arrived = arrived.value ?? Plain;
    if (Arrived) return <Arrived {...props} />;
    return failed ? (
      <p role="alert">{t`Part of the game did not load. Check your connection.`}</p>
    ) : null;
  }

  return Object.assign(Part, { load });
}
