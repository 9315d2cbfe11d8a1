import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { fetchInfo } from '../../play/room/api.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { Door } from './door.js';

/** The server's last answer, so that the door is there at once on coming back. */
const isOffered = signal<boolean | null>(null);

/** Shown only where a server offers it. Its place is kept meanwhile, so its coming moves nothing. */
export function RaceDoor(): JSX.Element | null {
  useLayoutEffect(() => {
    fetchInfo().then(
      ({ race }) => (isOffered.value = race === true),
      () => (isOffered.value = false),
    );
  }, []);
  if (isOffered.value === false) return null;
  const isAsking = isOffered.value === null;
  return (
    <Door
      to="race"
      pattern={ROUTE_EMBLEMS.race}
      name={isAsking ? '…' : t`Race now`}
      status={t`Against whoever is online, or a bot`}
      busy={isAsking}
    />
  );
}
