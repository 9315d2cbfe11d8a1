import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { navigate } from '../../platform/navigation.js';
import { recentSeats } from '../../play/room/kept.js';
import { useSeats } from '../../play/room/use-seats.js';
import { Button } from '../../ui/button.js';

const KINDS = ['party', 'room'] as const;

/** Leads a host back to their latest party and their latest room, for as long as each is open. */
export function WaysBack(): JSX.Element {
  const { seats } = useSeats(() =>
    KINDS.flatMap((kind) => recentSeats().find(({ hosts }) => hosts === kind) ?? []),
  );
  return (
    <>
      {seats.map(({ code, hosts }) => (
        <Button key={code} onClick={() => navigate(`room/${code}`)}>
          {hosts === 'party' ? t`Back to your party` : t`Back to your room`}
        </Button>
      ))}
    </>
  );
}
