import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { keptClasses } from '../../data/classes/kept.js';
import { useInfo } from '../../play/room/info.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { Door } from './door.js';

/** Shown where a server keeps classes, or may only be out of reach. Its place is kept meanwhile. */
export function ClassesDoor(): JSX.Element | null {
  const info = useInfo();
  const isAsking = info === undefined;
  if (!isAsking && !(info ? info.classes : keptClasses().length > 0)) return null;
  return (
    <Door
      to="class"
      page
      primary
      pattern={ROUTE_EMBLEMS.class}
      name={isAsking ? '…' : t`Classes`}
      status={t`Passes, homework and each child’s progress`}
      busy={isAsking}
    />
  );
}
