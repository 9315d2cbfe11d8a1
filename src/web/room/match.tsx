import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce } from '../app/announcer.js';
import { tableWords } from '../cloth/speech.js';
import { usePlayer } from '../table/player.js';
import { TableScreen } from '../table/table-screen.js';
import { AfterMatch, Confirm, leave, RoomMenu } from './menu.js';
import type { MatchProps } from './props.js';
import { RoomSeats } from './room-seats.js';
import { roomWords } from './wording.js';

/** A player's table in a room. */
export function Match(props: MatchProps): JSX.Element {
  const t = roomWords.value;
  const { visit, table } = props;
  const { phase, result, own } = table.view.value;
  const [leaving, setLeaving] = useState(false);
  const held = visit.caller.pending.value !== undefined && !visit.connection.online;
  useEffect(() => {
    if (held) announce(t.callHeld);
  }, [held]);
  useEffect(() => {
    if (phase !== 'turning' || result) return;
    announce(own?.turnWait === 0 ? `${t.begun} ${tableWords.value.yourTurn}` : t.begun);
  }, [table]);

  return (
    <TableScreen
      player={usePlayer(table)}
      title={t.title}
      side={<RoomSeats {...props} />}
      action={held ? { kind: 'other', label: t.callHeld } : undefined}
      afterRound={<AfterMatch {...props} />}
      onLeave={() => (phase === 'over' ? leave(visit) : setLeaving(true))}
      menu={
        <>
          {leaving && <LeaveCheck {...props} onClose={() => setLeaving(false)} />}
          <RoomMenu {...props} />
        </>
      }
    />
  );
}

function LeaveCheck({ visit, onClose }: MatchProps & { onClose: () => void }): JSX.Element {
  const t = roomWords.value;
  // Closing the menu is a no.
  useEffect(() => onClose, []);
  return (
    <Confirm text={t.leaveWarning} yes={t.leaveRoom} onYes={() => leave(visit)} onNo={onClose} />
  );
}
