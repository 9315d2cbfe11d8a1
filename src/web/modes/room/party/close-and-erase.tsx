import { t } from '@lingui/core/macro';
import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { eraseRoom, faultOf, RoomError } from '../../../play/room/api.js';
import { keptSeat } from '../../../play/room/kept.js';
import type { Visit } from '../../../play/room/visit.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import type { PartyProps } from './props.js';

/** How long the server has to end the party, in milliseconds. */
const PATIENCE = 10_000;

export function CloseAndErase(props: PartyProps): JSX.Element | null {
  const { visit, room, party, savedReport } = props;
  const [step, setStep] = useState<'asking' | 'closing' | null>(null);
  if (party.device?.you) return null;
  if (step !== 'asking') {
    return (
      <Button disabled={step === 'closing'} onClick={() => setStep('asking')}>
        {t`Close and erase`}
      </Button>
    );
  }
  const close = (): void => {
    setStep('closing');
    closeAndErase(props)
      .catch((error: unknown) => (visit.notice.value = faultOf(error)))
      .finally(() => setStep(null));
  };
  return (
    <Confirm
      text={
        savedReport.fault === 'notKept'
          ? t`This closes the room for everyone, and erases its names and results from the server. This browser can’t keep the report, so download it first.`
          : room.class
            ? t`This closes the room for everyone. The pupils’ records keep their results, and reports on this device stay.`
            : t`This closes the room for everyone, and erases its names and results from the server. Reports on this device stay.`
      }
      yes={t`Close and erase`}
      no={t`Keep it open`}
      onYes={close}
      onNo={() => setStep(null)}
    />
  );
}

/** The party is ended first, so that the report has the card in play and can grow no more. */
async function closeAndErase({ visit, room, savedReport }: PartyProps): Promise<void> {
  const code = room.code ?? '';
  await finish(visit);
  const { fault } = await savedReport.sync();
  if (fault === 'notFetched') throw new RoomError({ reason: 'not-connected' });
  // The host has not been warned of this yet. The report's own button now offers its download.
  if (fault === 'notKept' && savedReport.fault !== fault) return;
  await eraseRoom({ code, secret: keptSeat(code)?.secret ?? '' });
}

function finish(visit: Visit): Promise<void> {
  const isOver = (): boolean => (visit.table.value?.view.value.phase ?? 'over') === 'over';
  if (isOver()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const sent = visit.connection.send({ type: 'finish' });
    const giveUp = (): void => {
      stop();
      reject(new RoomError({ reason: 'not-connected' }));
    };
    const timer = setTimeout(giveUp, sent ? PATIENCE : 0);
    const stop = effect(() => {
      if (!isOver()) return;
      clearTimeout(timer);
      stop();
      resolve();
    });
  });
}
