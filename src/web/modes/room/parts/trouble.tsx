import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { appWords } from '../../../platform/words.js';
import { reloadFresh } from '../../../platform/offline/update.js';
import { Button } from '../../../ui/button.js';
import { Trouble } from '../../../ui/page.js';
import type { Fault } from '../../../play/room/api.js';
import { explain, roomWords } from './wording.js';

interface RoomTroubleProps {
  fault: Fault;
  retry: () => void;
  /** Of the room, where the way in was a seat's link. */
  code?: string | undefined;
}

/** Why the player is not in the room, and the one thing that may help. */
export function RoomTrouble({ fault, retry, code }: RoomTroubleProps): JSX.Element {
  const t = roomWords.value;
  const { reason } = fault;
  const message = reason === 'unreachable' ? t.faults['no-server'] : explain(fault);
  const again = (label: string): JSX.Element => (
    <Button primary onClick={retry}>
      {label}
    </Button>
  );
  const link = (to: string, label: string): JSX.Element => (
    <Button href={`#/${to}`}>{label}</Button>
  );
  const { modes, againstBots } = appWords.value;

  function remedy(): JSX.Element | null {
    switch (reason) {
      case 'outdated':
        return <Update />;
      case 'replaced':
        return again(t.takeBack);
      case 'removed':
      case 'room-locked':
        return (
          <>
            <p>{t.askHost}</p>
            {again(t.tryAgain)}
          </>
        );
      case 'left':
      case 'moved':
      case 'no-seat':
        return again(t.joinAgain);
      case 'link-used':
      case 'already-seated':
        return code
          ? link(`room/${code}`, reason === 'link-used' ? t.joinAnew : t.yourRooms)
          : null;
      case 'no-such-room':
      case 'deleted':
        return (
          <>
            {link('join', t.typeCode)}
            {link('room', modes.room)}
          </>
        );
      case 'no-sockets':
        return (
          <>
            <p>{t.allowSockets}</p>
            {again(t.tryAgain)}
            {link('play', againstBots)}
          </>
        );
      case 'no-server':
      case 'unreachable':
        return (
          <>
            <p>{reason === 'no-server' ? t.staticHost : t.offline}</p>
            {reason === 'unreachable' && again(t.tryAgain)}
            {link('play', againstBots)}
          </>
        );
      default:
        return again(t.tryAgain);
    }
  }

  return <Trouble message={message}>{remedy()}</Trouble>;
}

function Update(): JSX.Element {
  const t = roomWords.value;
  const [busy, setBusy] = useState(false);
  const update = (): void => {
    setBusy(true);
    void reloadFresh();
  };
  return (
    <Button primary disabled={busy} onClick={update}>
      {busy ? t.updating : t.update}
    </Button>
  );
}

export function Waiting({ message }: { message: string }): JSX.Element {
  return (
    <div class="room-waiting">
      <Trouble message={message} />
    </div>
  );
}
