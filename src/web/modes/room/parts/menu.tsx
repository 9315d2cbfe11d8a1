import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../../match/setup.js';
import { navigate } from '../../../platform/navigation.js';
import { DialogNews } from './bar.js';
import { Invite } from './invite.js';
import { ClothsSwitch } from './match-settings.js';
import { NameForm } from './name-form.js';
import { Players } from './players.js';
import type { MatchProps, RoomProps } from './props.js';
import { SeatLink } from './seat-link.js';
import type { Visit } from '../../../play/room/visit.js';
import { isHost, roomWords } from './wording.js';

export function leave(visit: Visit): void {
  visit.leave();
  navigate('');
}

/** The room's part of the table's menu. */
export function RoomMenu(props: MatchProps): JSX.Element {
  const t = roomWords.value;
  const { visit, room, table } = props;
  const [ending, setEnding] = useState(false);
  const over = table.view.value.phase === 'over';
  const toLobby = (): void => visit.ask({ type: 'to-lobby' });
  return (
    <div class="room-menu stack">
      <DialogNews visit={visit} />
      <Players {...props} />
      <NameForm {...props} />
      {room.you !== null && <SeatLink {...props} seat={room.you} />}
      {room.code !== null && (
        <details>
          <summary>{t.invite}</summary>
          <Invite {...props} />
        </details>
      )}
      {isHost(room) && <ClothsSwitch {...props} />}
      {isHost(room) &&
        (ending ? (
          <Confirm
            text={t.endWarning}
            yes={t.endMatch}
            onYes={toLobby}
            onNo={() => setEnding(false)}
          />
        ) : (
          <button class="button" onClick={over ? toLobby : () => setEnding(true)}>
            {t.toLobby}
          </button>
        ))}
    </div>
  );
}

interface ConfirmProps {
  text: string;
  yes: string;
  onYes: () => void;
  onNo: () => void;
}

/** Before a step that would throw a match away. */
export function Confirm({ text, yes, onYes, onNo }: ConfirmProps): JSX.Element {
  return (
    <div class="room-confirm stack" role="group" aria-label={text}>
      <p>{text}</p>
      <div class="row">
        <button class="button" ref={focus} onClick={onNo}>
          {roomWords.value.keepPlaying}
        </button>
        <button class="button primary" onClick={onYes}>
          {yes}
        </button>
      </div>
    </div>
  );
}

function focus(button: HTMLElement | null): void {
  button?.focus();
}

/** Under the result of a won match, where there is room. It is in the menu too. */
export function AfterMatch({ visit, room, table }: MatchProps): JSX.Element | null {
  if (table.view.value.phase !== 'over' || !isHost(room)) return null;
  return (
    <button class="button room-after" onClick={() => visit.ask({ type: 'to-lobby' })}>
      {roomWords.value.toLobby}
    </button>
  );
}

/** For someone who came by the invite and is not playing: why not, and how to. */
export function Standing({ visit, room }: RoomProps): JSX.Element | null {
  const t = roomWords.value;
  if (room.code === null) return null;
  if (room.you !== null) return visit.table.value ? <p>{t.youPlayNext}</p> : null;
  if (room.players.length >= MAX_SEATS) return <p>{t.allTaken}</p>;
  if (room.settings.locked) return <p>{t.faults['room-locked']}</p>;
  return (
    <button class="button primary" onClick={() => visit.ask({ type: 'sit' })}>
      {t.sit}
    </button>
  );
}
