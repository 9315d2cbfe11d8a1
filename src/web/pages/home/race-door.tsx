import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useInfo } from '../../play/room/info.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { Door } from './door.js';

/** Shown only where a server offers it. Its place is kept meanwhile, so its coming moves nothing. */
export function RaceDoor(): JSX.Element | null {
  const info = useInfo();
  const isAsking = info === undefined;
  if (!isAsking && !info?.race) return null;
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
