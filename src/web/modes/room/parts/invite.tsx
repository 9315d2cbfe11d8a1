import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatCode } from '../../../../protocol/code.js';
import { say } from '../../../platform/i18n.js';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Fold } from '../../../ui/fold.js';
import { Icon } from '../../../ui/icon.js';
import { QrCode } from '../../../ui/qr-code.js';
import { ShareButton, REACH_NOTES } from '../../../ui/share.js';
import { useInfo } from '../../../play/room/info.js';
import { linkFor, NetworkChoice } from '../../../play/room/network-choice.js';
import './invite.css';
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
