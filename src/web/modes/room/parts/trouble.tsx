import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { reloadFresh } from '../../../platform/offline/update.js';
import { Button } from '../../../ui/button.js';
import { Trouble } from '../../../ui/screen.js';
import type { Fault } from '../../../play/room/api.js';
import { explain } from './wording.js';

interface RoomTroubleProps {
  fault: Fault;
  retry: () => void;
  /** The page is trying again by itself. */
  retrying?: boolean;
  /** The room's code, if the player came by a link that moves a seat. */
  code?: string | undefined;
}

/** Why the player is not in the room, and the one thing that may help. */
export function RoomTrouble({ fault, retry, retrying, code }: RoomTroubleProps): JSX.Element {
  const { reason } = fault;
  if (reason === 'unreachable' && retrying) {
    return (
      <Trouble message={t`The server can’t be reached just now.`}>
        <p>{t`Check your connection. This page keeps trying.`}</p>
        <Button primary onClick={retry}>{t`Try again`}</Button>
      </Trouble>
    );
  }
  const message = reason === 'unreachable' ? t`Rooms need a server.` : explain(fault);
  const again = (label: string): JSX.Element => (
    <Button primary onClick={retry}>
      {label}
    </Button>
  );
  const link = (to: string, label: string): JSX.Element => (
    <Button href={`#/${to}`}>{label}</Button>
  );

  function remedy(): JSX.Element | null {
    switch (reason) {
      case 'outdated':
        return <Update />;
      case 'replaced':
        return again(t`Play here instead`);
      case 'removed':
      case 'room-locked':
        return (
          <>
            <p>{t`You can come in once the host allows it.`}</p>
            {again(t`Try again`)}
          </>
        );
      case 'left':
      case 'moved':
      case 'no-seat':
        return again(t`Join again`);
      case 'link-used':
      case 'already-seated':
        return code
          ? link(
              `room/${code}`,
              reason === 'link-used' ? t`Join with the invite` : t`Back to your seat`,
            )
          : null;
      case 'no-such-room':
      case 'deleted':
        return (
          <>
            {link('join', t`Type a code`)}
            {link('room/new', t`Create room`)}
          </>
        );
      case 'old-watch-link':
        return (
          <p>{t`It changes when the host removes someone, and ends when the room closes. Ask the host for the new one.`}</p>
        );
      case 'no-sockets':
        return (
          <>
            <p>{t`The server answers, but no game can get through. Try mobile data or another Wi-Fi, switch off a VPN, or ask whoever runs the network or the server to allow WebSockets.`}</p>
            {again(t`Try again`)}
            {link('play', t`Against bots`)}
          </>
        );
      case 'intercepted':
        return (
          <>
            <p>{t`It may be this network’s filter, or a page that wants you to sign in. Reload to see what it says.`}</p>
            <Button primary onClick={() => location.reload()}>{t`Reload`}</Button>
            {link('play', t`Against bots`)}
          </>
        );
      case 'no-server':
      case 'unreachable':
        return (
          <>
            <p>
              {reason === 'no-server'
                ? t`This copy of the game has none. You can still play on this device.`
                : t`It can’t be reached just now. Check your connection.`}
            </p>
            {reason === 'unreachable' && again(t`Try again`)}
            {link('play', t`Against bots`)}
          </>
        );
      default:
        return again(t`Try again`);
    }
  }

  return <Trouble message={message}>{remedy()}</Trouble>;
}

function Update(): JSX.Element {
  const [busy, setBusy] = useState(false);
  const update = (): void => {
    setBusy(true);
    void reloadFresh();
  };
  return (
    <Button primary disabled={busy} onClick={update}>
      {busy ? t`Updating…` : t`Update`}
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
