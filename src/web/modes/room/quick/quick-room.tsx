import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { say } from '../../../platform/i18n.js';
import type { Reason } from '../../../play/room/api.js';
import type { Visit } from '../../../play/room/visit.js';
import { Button } from '../../../ui/button.js';
import { Trouble } from '../../../ui/screen.js';
import { RoomBar } from '../parts/bar.js';
import { RoomTrouble } from '../parts/trouble.js';
import { Gathering } from './gathering.js';
import { QuickMatch } from './quick-match.js';
import { isUnclaimed, leaveRace, noteSeated, raceAgain } from './seat.js';

const OVER = msg`This race is over.`;

/** With no host, only idling gets a player removed. */
const ENDINGS: Partial<Record<Reason, MessageDescriptor>> = {
  removed: msg`You made no move for two rounds, so your seat was freed.`,
  left: OVER,
  deleted: OVER,
  'no-such-room': OVER,
};

interface QuickRoomProps {
  visit: Visit;
  /** `undefined` for the watch link. */
  code: string | undefined;
  retry: () => void;
}

/** A room of strangers: the wait, the match, and a way on from wherever it ends. */
export function QuickRoom({ visit, code, retry }: QuickRoomProps): JSX.Element {
  const { kind, fault } = visit.connection.status.value;
  const [room, table] = [visit.room.value, visit.table.value];
  useSeat(visit, code);

  if (fault && (kind === 'halted' || !room)) {
    const ending = ENDINGS[fault.reason];
    return ending ? (
      <NewRace message={say(ending)} />
    ) : (
      <RoomTrouble fault={fault} retrying={kind === 'retrying'} retry={retry} />
    );
  }
  if (!room || (room.you === null && isUnclaimed(room.code))) return <Gathering room={null} />;
  if (room.you === null) return <NewRace message={t`This race began without you.`} />;
  const waiting = room.quick?.waiting ?? [];
  const isPlaying = table?.view.value.own && !waiting.includes(room.you);
  if (!isPlaying && waiting.length === 0) return <NewRace message={t`The others have left.`} />;
  return (
    <>
      <RoomBar visit={visit} room={room} />
      {isPlaying ? (
        <QuickMatch visit={visit} room={room} table={table} />
      ) : (
        <Gathering visit={visit} room={room} />
      )}
    </>
  );
}

function NewRace({ message }: { message: string }): JSX.Element {
  return (
    <Trouble message={message}>
      <Button primary onClick={raceAgain}>
        {t`Race again`}
      </Button>
    </Trouble>
  );
}

/** Going elsewhere frees the seat, except in a match, to which Forward returns. A reload does not. */
function useSeat(visit: Visit, code: string | undefined): void {
  const latest = useRef(visit);
  latest.current = visit;
  const room = visit.room.value;

  useLayoutEffect(() => {
    if (!room) return;
    if (room.you !== null && room.code !== null) noteSeated(room.code);
    // The race filled up or began while this page was on its way to it.
    else if (isUnclaimed(room.code)) raceAgain();
    // Disconnects, so that the players are not shown a watcher who is not really watching.
    else visit.connection.stop();
  }, [visit, room?.you]);

  useLayoutEffect(
    () => () => {
      const { connection, table } = latest.current;
      const phase = table.peek()?.view.peek().phase ?? 'over';
      const isInOtherTab = connection.status.peek().kind === 'halted';
      if (phase === 'over' && !isInOtherTab) leaveRace(code);
    },
    [],
  );
}
