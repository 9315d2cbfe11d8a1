import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { appWords } from '../app/words.js';
import { reloadFresh } from '../offline/update.js';
import { Trouble } from '../ui/page.js';
import type { Fault } from './api.js';
import { explain, roomWords } from './wording.js';

/** Why the player is not in the room, and the one thing that may help. */
export function Halt({ fault, retry }: { fault: Fault; retry: () => void }): JSX.Element {
  const t = roomWords.value;
  const { reason } = fault;
  const message = reason === 'unreachable' ? t.faults['no-server'] : explain(fault);
  const again = (label: string): JSX.Element => (
    <button class="button primary" onClick={retry}>
      {label}
    </button>
  );
  const link = (to: 'play' | 'join' | 'room', label: string): JSX.Element => (
    <a class="button" href={`#/${to}`}>
      {label}
    </a>
  );
  const { modes, againstBots } = appWords.value;

  function remedy(): JSX.Element | null {
    switch (reason) {
      case 'outdated':
        return <Update />;
      case 'replaced':
        return again(t.takeBack);
      case 'removed':
      case 'left':
        return null;
      case 'no-such-room':
      case 'deleted':
        return (
          <>
            {link('join', t.typeCode)}
            {link('room', modes.room)}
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
    <button class="button primary" disabled={busy} onClick={update}>
      {busy ? t.updating : t.update}
    </button>
  );
}

export function Waiting({ message }: { message: string }): JSX.Element {
  return (
    <div class="room-waiting">
      <Trouble message={message} />
    </div>
  );
}
