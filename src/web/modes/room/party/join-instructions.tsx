import type { JSX } from 'preact';
import { formatCode } from '../../../../protocol/code.js';
import { Icon } from '../../../ui/icon.js';
import { shareWords } from '../../../ui/share.js';
import { linkFor, QrCode, useInfo } from '../parts/invite.js';
import type { RoomProps } from '../parts/props.js';
import { roomWords } from '../parts/wording.js';
import { partyWords } from './words.js';

/** The address, the code and the QR code. The watch link has no code, and shows none of them. */
export function JoinInstructions({ visit, room }: RoomProps): JSX.Element | null {
  const t = partyWords.value;
  const info = useInfo(visit.connection.online);
  if (room.code === null) return null;
  // The game's server leads a plain path to the page, and that is easier to type.
  const address = linkFor(info, 'join').replace(/^https?:\/\/|#\//g, '');
  return (
    <section class="party-way-in" aria-label={roomWords.value.invite}>
      <QrCode text={linkFor(info, `room/${room.code}`)} label={roomWords.value.qrCode} />
      <div>
        <p>
          {room.settings.locked ? (
            <span class="shut">
              <Icon icon="lock" />
              {t.locked}
            </span>
          ) : (
            <span>{t.joinAt}</span>
          )}
          <b translate={false}>{address}</b>
        </p>
        <p class="code" translate={false}>
          {formatCode(room.code)}
        </p>
        {info?.reach === 'computer' && <small>{shareWords.value.reach.computer}</small>}
      </div>
    </section>
  );
}
