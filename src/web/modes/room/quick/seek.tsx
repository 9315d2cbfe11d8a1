import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../../platform/navigation.js';
import { faultOf, type Fault } from '../../../play/room/api.js';
import { Button } from '../../../ui/button.js';
import { Trouble } from '../../../ui/screen.js';
import { RoomTrouble } from '../parts/trouble.js';
import { Gathering } from './gathering.js';
import { findSeat } from './seat.js';

/** Asks for a seat among strangers. Their room replaces this screen in the history. */
export function Seek(): JSX.Element {
  const [fault, setFault] = useState<Fault | null>(null);

  useLayoutEffect(() => {
    if (fault) return;
    const cancelled = new AbortController();
    findSeat(cancelled.signal).then(
      (code) => code !== null && navigate(`room/${code}`, true),
      (error: unknown) => setFault(faultOf(error)),
    );
    return () => cancelled.abort();
  }, [fault]);

  if (!fault) return <Gathering room={null} />;
  const { reason, retryAfter = 0 } = fault;
  if (reason !== 'not-allowed' && reason !== 'too-fast') {
    return <RoomTrouble fault={fault} retry={() => setFault(null)} />;
  }
  const minutes = Math.max(1, Math.ceil(retryAfter / 60));
  return (
    <Trouble
      message={
        reason === 'too-fast'
          ? t`Too many races have been started from this network. Try again in ${minutes} min.`
          : t`Race now is switched off on this server.`
      }
    >
      <Button primary href="#/play">
        {t`Against bots`}
      </Button>
    </Trouble>
  );
}
