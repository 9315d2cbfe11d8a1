import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Confirm } from '../../../ui/confirm.js';
import { announce } from '../../../ui/announcer.js';
import { tableWords } from '../../../ui/words.js';
import { useBuilder } from '../../../play/table/builder.js';
import { TableScreen, type TableScreenProps } from '../../../play/table/table-screen.js';
import { AfterMatch, leave, RoomMenu } from './menu.js';
import type { MatchProps } from './props.js';
import { RoomSeats } from './room-seats.js';
import { roomWords } from './wording.js';

type Parts = Partial<Pick<TableScreenProps, 'title' | 'side' | 'action' | 'afterRound' | 'menu'>>;

/** A player's table in a room. `parts` take the place of a hosted room's. */
export function Match({ parts = {}, ...props }: MatchProps & { parts?: Parts }): JSX.Element {
  const t = roomWords.value;
  const { visit, table } = props;
  const { phase, result, own } = table.view.value;
  const [leaving, setLeaving] = useState(false);
  const held = visit.ownCall.pending.value !== undefined && !visit.connection.online;
  useEffect(() => {
    if (held) announce(t.callHeld);
  }, [held]);
  useEffect(() => {
    if (phase !== 'turning' || result) return;
    announce(own?.turnWait === 0 ? `${t.begun} ${tableWords.value.yourTurn}` : t.begun);
  }, [table]);

  return (
    <TableScreen
      builder={useBuilder(table)}
      title={parts.title ?? t.title}
      side={parts.side ?? <RoomSeats {...props} />}
      action={held ? { kind: 'other', label: t.callHeld } : parts.action}
      afterRound={parts.afterRound ?? <AfterMatch {...props} />}
      onLeave={() => (phase === 'over' ? leave(visit) : setLeaving(true))}
      menu={
        <>
          {leaving && (
            <LeaveCheck {...props} text={t.leaveWarning} onClose={() => setLeaving(false)} />
          )}
          {parts.menu ?? <RoomMenu {...props} />}
        </>
      }
    />
  );
}

export function LeaveCheck({
  visit,
  text,
  onClose,
}: MatchProps & { text: string; onClose: () => void }): JSX.Element {
  const t = roomWords.value;
  // Closing the menu is a no.
  useEffect(() => onClose, []);
  return (
    <Confirm
      text={text}
      yes={t.leaveRoom}
      no={t.keepPlaying}
      onYes={() => leave(visit)}
      onNo={onClose}
    />
  );
}
