import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatCode } from '../../../../protocol/code.js';
import { Icon } from '../../../ui/icon.js';
import { useInfo } from '../../../play/room/info.js';
import { linkFor } from '../../../play/room/network-choice.js';
import { QrCode } from '../../../ui/qr-code.js';
import { CodeTiles } from '../parts/invite.js';
import type { RoomProps } from '../parts/props.js';

/** The address, the code and the QR code. The watch link has no code, and shows none of them. */
export function JoinInstructions({ visit, room }: RoomProps): JSX.Element | null {
  const info = useInfo(visit.connection.online);
  if (room.code === null) return null;
  // The game's server leads a plain path to the page, and that is easier to type.
  const address = linkFor(info, 'join').replace(/^https?:\/\/|#\//g, '');
  return (
    <section class="party-way-in" aria-label={t`Invite friends`}>
      <QrCode text={linkFor(info, `room/${room.code}`)} label={t`QR code of the invite link`} />
      <div>
        <p>
          {room.settings.locked ? (
            <span class="shut">
              <Icon icon="lock" />
              {t`The door is locked`}
            </span>
          ) : (
            <span>{t`Join at`}</span>
          )}
          <b>
            <bdi dir="ltr">{address}</bdi>
          </b>
        </p>
        {/* Beside a card, tiles would leave the letters too small to read from the back. */}
        {visit.table.value ? (
          <p class="code">
            <bdi dir="ltr">{formatCode(room.code)}</bdi>
          </p>
        ) : (
          <CodeTiles code={room.code} />
        )}
        {info?.reach === 'computer' && <small>{t`Works only on this computer.`}</small>}
      </div>
    </section>
  );
}
