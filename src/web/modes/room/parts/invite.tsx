import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { formatCode } from '../../../../protocol/code.js';
import type { Info } from '../../../../protocol/http.js';
import { say } from '../../../platform/i18n.js';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Fold } from '../../../ui/fold.js';
import { Icon } from '../../../ui/icon.js';
import { linkTo, ShareButton, REACH_NOTES } from '../../../ui/share.js';
import { fetchInfo } from '../../../play/room/api.js';
import './invite.css';
import { inviteBaseOf, NetworkChoice } from './network-choice.js';
import type { RoomProps } from './props.js';
import { isHost } from './wording.js';

/** The three ways into a room (link, QR code, spoken code). */
export function Invite({ visit, room }: RoomProps): JSX.Element | null {
  const { code, settings } = room;
  const info = useInfo(visit.connection.online);
  if (code === null) return null;
  const invite = linkFor(info, `room/${code}`);
  return (
    <div class="room-invite stack">
      {settings.locked && (
        <p class="room-remark">
          <Icon icon="lock" />
          {t`The room is locked: nobody new can join.`}
        </p>
      )}
      <div class="ways">
        <QrCode text={invite} label={t`QR code of the invite link`} />
        <div>
          <p>
            <span class="quiet">{t`Room code`}</span>
            <CodeTiles code={code} />
          </p>
          <ShareButton label={t`Invite link`} url={invite} reachIsShown />
        </div>
      </div>
      <p class="address" dir="ltr" translate={false}>
        {invite}
      </p>
      {info && info.reach !== 'anywhere' && (
        <p class="reach">
          <b>{say(REACH_NOTES[info.reach])}</b>{' '}
          {t`For friends far away, the game must run on a server on the internet.`}
        </p>
      )}
      {info && <NetworkChoice info={info} />}
    </div>
  );
}

/** Each letter on a tile of glass. It is still one piece of text, to be read out or copied. */
export function CodeTiles({ code }: { code: string }): JSX.Element {
  return (
    <b class="room-code tiled" dir="ltr" translate={false}>
      {formatCode(code)
        .split(' ')
        .flatMap((half, n) => [
          n > 0 && ' ',
          <span key={n}>
            {Array.from(half, (letter, i) => (
              <span key={i}>{letter}</span>
            ))}
          </span>,
        ])}
    </b>
  );
}

/** What few need beside the invite: the lock, and the watch link. */
export function LockAndWatch({ visit, room }: RoomProps): JSX.Element {
  const { watch, settings } = room;
  const url = linkFor(useInfo(visit.connection.online), `watch/${watch}`);
  return (
    <div class="room-invite stack">
      {isHost(room) && (
        <Switch
          label={t`Lock the room`}
          on={settings.locked}
          disabled={!visit.connection.online}
          onChange={(locked) => visit.ask({ type: 'settings', locked })}
        />
      )}
      <Fold summary={t`Show it on a TV`}>
        <div class="stack">
          <p>{t`This link only watches. It never takes a seat, and it changes if someone is removed.`}</p>
          <Button bare class="address" dir="ltr" translate={false} href={url} target="_blank">
            {url}
          </Button>
          <ShareButton label={t`Watch link`} url={url} reachIsShown />
        </div>
      </Fold>
    </div>
  );
}

/** A link to `#/to` that other devices can open. */
export function linkFor(info: Info | undefined, to: string): string {
  const base = info && inviteBaseOf(info);
  return base ? `${base}#/${to}` : linkTo(to);
}

/** Links use the page's own address until the server's arrives. Each new connection asks again. */
export function useInfo(online: boolean): Info | undefined {
  const [info, setInfo] = useState<Info>();
  useEffect(() => {
    if (online) fetchInfo().then(setInfo, () => undefined);
  }, [online]);
  return info;
}

export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 4 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="room-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}
