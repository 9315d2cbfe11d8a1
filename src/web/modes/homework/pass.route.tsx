import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Inbox } from '../../../protocol/class.js';
import { PASS, PASS_LENGTH } from '../../../protocol/pass.js';
import type { Player } from '../../data/players/players.js';
import { switchPlayer } from '../../data/players/presence.js';
import { amendEntry } from '../../platform/history.js';
import { navigate, route, type RouteProps } from '../../platform/navigation.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import { classFaultLine } from '../../play/classes/words.js';
import { fetchInbox, keepInbox } from '../../play/homework/inbox.js';
import {
  endingOf,
  givePass,
  holderOf,
  obviousPlayer,
  possiblePlayers,
} from '../../play/homework/passes.js';
import { noteMistyped } from '../../play/homework/mistyped.js';
import { EMBLEMS } from '../../play/homework/pictures.js';
import { MOST_PLAYERS } from '../../play/players/roster.js';
import { faultOf, type Reason } from '../../play/room/api.js';
import { Button } from '../../ui/button.js';
import { Page } from '../../ui/page.js';
import { Poster } from '../../ui/poster.js';
import { Trouble } from '../../ui/screen.js';
import { WhosePass } from './whose-pass.js';

/** The link in a pass's QR code (K3). The pupil's own page takes its place. */
export default function Pass({ path }: RouteProps): JSX.Element {
  if (PASS.test(path)) return <OpenPass pass={path} />;
  const message =
    path.length < PASS_LENGTH
      ? t`This pass has been cut short. Scan it again, or type its code.`
      : classFaultLine('no-such-pass');
  return (
    <DeadEnd message={message}>
      <TypeIt />
    </DeadEnd>
  );
}

function OpenPass({ pass }: { pass: string }): JSX.Element {
  const [state, setState] = useState<Inbox | Reason | 'device-full' | null>(null);

  function give(player: Player | null, inbox: Inbox): void {
    const id = givePass(player, pass, inbox);
    if (id) {
      keepInbox(id, inbox);
      become(id);
    } else setState('device-full');
  }

  function opened(inbox: Inbox): void {
    const player = obviousPlayer(pass, inbox);
    // On a class's tablet every other player is another pupil, so there is nothing to ask.
    if (player || possiblePlayers(inbox).length === 0) give(player ?? null, inbox);
    else setState(inbox);
  }

  function failed(reason: Reason): void {
    // A pass that this device knows works with no network too.
    const holder = isFinal(reason) ? undefined : holderOf(pass);
    if (holder) become(holder.id);
    else setState(reason);
  }

  useLayoutEffect(() => {
    if (state) return;
    let wanted = true;
    fetchInbox(pass).then(
      (inbox) => wanted && opened(inbox),
      (error: unknown) => wanted && failed(faultOf(error).reason),
    );
    return () => (wanted = false);
  }, [state]);

  if (state === null) {
    return (
      <Page title={t`Your pass`} wide>
        <Poster pattern={EMBLEMS.pass}>
          <h2>{t`Opening your pass…`}</h2>
        </Poster>
      </Page>
    );
  }
  if (typeof state === 'object') {
    // Another tab may have taken the pass in while this one was asking.
    const choose = (player: Player | null): void => give(holderOf(pass) ?? player, state);
    return <WhosePass pupil={state} onChoose={choose} />;
  }
  if (state === 'device-full') {
    return (
      <DeadEnd
        message={t`This device has ${{ most: MOST_PLAYERS }} players already. Remove one, and open the pass again.`}
      >
        <Button primary onClick={() => navigate('players', true)}>{t`Who’s playing?`}</Button>
      </DeadEnd>
    );
  }
  const message = classFaultLine(state);
  if (isFinal(state))
    return (
      <DeadEnd message={message}>
        {endingOf(state) && <TypeIt mistyped={state === 'no-such-pass' ? pass : ''} />}
      </DeadEnd>
    );
  return (
    <Trouble message={message}>
      <Button primary onClick={() => setState(null)}>{t`Try again`}</Button>
    </Trouble>
  );
}

function isFinal(reason: Reason): boolean {
  return endingOf(reason) !== undefined || reason === 'not-allowed' || reason === 'no-server';
}

function become(player: string): void {
  navigate('homework', true);
  switchPlayer(player);
}

/** Nothing more will come of the code, so it leaves the address bar. */
function DeadEnd(props: { message: string; children?: JSX.Element | undefined }): JSX.Element {
  useLayoutEffect(() => amendEntry({}, '#/pass'), [route.value]);
  useLayoutEffect(() => readAloud(props.message), [props.message]);
  return <Trouble {...props} />;
}

function TypeIt({ mistyped = '' }: { mistyped?: string }): JSX.Element {
  const type = (): void => {
    noteMistyped(mistyped);
    navigate('join', true);
  };
  return <Button primary icon="keys" onClick={type}>{t`Type the code`}</Button>;
}
