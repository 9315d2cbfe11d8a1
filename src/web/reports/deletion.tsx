import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { deleteReport, type ReportRoom } from '../data/reports/store.js';
import { navigate } from '../platform/navigation.js';
import { askToErase, erasures } from '../play/room/erasing.js';
import { keepSeat } from '../play/room/kept.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { Dialog } from '../ui/dialog.js';
import { everyPlayersSeats, hostSeatOf } from './host-seat.js';

/** The report that has just been deleted, if its room is known. */
const justDeleted = signal<string | null>(null);

interface DeletionProps {
  id: string;
  isOfClass: boolean;
  onClose: () => void;
}

export function Deletion({ id, isOfClass, onClose }: DeletionProps): JSX.Element {
  const [failed, setFailed] = useState(false);
  const remove = (): void => {
    deleteReport(id).then(
      (room) => {
        eraseOnServer(id, room);
        navigate('reports', true);
      },
      () => setFailed(true),
    );
  };
  return (
    <Dialog title={t({ message: 'Delete', context: 'report' })} onClose={onClose}>
      <Confirm
        text={
          failed
            ? t`This browser won’t open the kept reports.`
            : isOfClass
              ? t`This deletes the report for good. If you hosted the party in this browser, it also closes its room, even in play. The pupils’ records keep their results.`
              : t`This deletes the report for good. If you hosted the party in this browser, it also closes its room, even in play, and erases the names on the server.`
        }
        yes={t({ message: 'Delete', context: 'report' })}
        no={t`Keep it`}
        onYes={remove}
        onNo={onClose}
      />
    </Dialog>
  );
}

/** If the room is not known, it may be any where this browser has a seat. The server can tell. */
function eraseOnServer(report: string, room: ReportRoom | undefined): void {
  const rooms = room ? [hostSeatOf(room)] : everyPlayersSeats();
  justDeleted.value = room ? report : null;
  askToErase(rooms.map(({ code, secret }) => ({ code, secret, report })));
}

/** What became of the names on the server, after a deletion. */
export function ErasureNews(): JSX.Element {
  useEffect(() => () => (justDeleted.value = null), []);
  const latest = erasures.value.find(({ report }) => report === justDeleted.value);
  useLayoutEffect(() => {
    if (latest?.outcome !== 'newer-party') return;
    // The room may have been closed in another window meanwhile.
    const { code, secret, report } = latest;
    const askAgain = (): void => askToErase([{ code, secret, report }]);
    addEventListener('focus', askAgain);
    return () => removeEventListener('focus', askAgain);
  }, [latest]);
  const isWaiting = erasures.value.some(({ outcome }) => outcome === 'waiting');
  return (
    <div role="status" class="stack">
      {isWaiting && (
        <p class="panel">{t`The server can’t be reached, so it may still have the names. This browser keeps trying to erase them whenever the game is open.`}</p>
      )}
      {latest?.outcome === 'erased' && (
        <p class="panel">{t`The report is deleted, and the server no longer has the names.`}</p>
      )}
      {latest?.outcome === 'not-host' && (
        <p class="panel">{t`The report is deleted here. Only the host’s own device can erase the names on the server.`}</p>
      )}
      {latest?.outcome === 'newer-party' && (
        <>
          <p class="panel">{t`The report is deleted. Its room has gone on to a new party, so it is still open, with the players’ names. You can close and erase it from its menu.`}</p>
          <Button
            href={`#/room/${latest.code}`}
            onClick={() => keepSeat({ code: latest.code, secret: latest.secret })}
          >{t`Open the room`}</Button>
        </>
      )}
    </div>
  );
}
