import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isolated } from '../../../play/table/names.js';
import { reveal } from '../../../ui/reveal.js';
import { ShareButton } from '../../../ui/share.js';
import { AskFirst } from './ask-first.js';
import { useInfo } from '../../../play/room/info.js';
import { linkFor } from '../../../play/room/network-choice.js';
import { QrCode } from '../../../ui/qr-code.js';
import type { RoomProps } from './props.js';
import { playerName } from './wording.js';

type SeatLinkProps = RoomProps & { seat: number };

/** Moves a seat to another device: one's own or, for the host, an absent person's. */
export function SeatLink(props: SeatLinkProps): JSX.Element {
  const { visit, room, seat } = props;
  const [wanted, setWanted] = useState(false);
  const link = visit.seatLink.value;
  const transfer = wanted && link?.seat === seat ? link.transfer : null;
  const toggle = (): void => {
    setWanted(transfer === null);
    visit.seatLink.value = null;
    if (transfer === null) visit.ask({ type: 'seat-link', seat });
  };
  const other = room.players.find((player) => player.seat === seat && seat !== room.you);
  return (
    <>
      <AskFirst
        label={other ? t`Hand this seat over` : t`Move to another device`}
        warning={
          other && transfer === null
            ? t`Whoever opens the link takes ${{ name: isolated(playerName(other, room)) }}’s seat and score. The device that has them now loses them.`
            : null
        }
        yes={t`Show the link`}
        aria-expanded={transfer !== null}
        onYes={toggle}
      />
      {transfer !== null && <TransferOptions {...props} transfer={transfer} />}
    </>
  );
}

function TransferOptions({ visit, room, transfer }: RoomProps & { transfer: string }): JSX.Element {
  const url = linkFor(useInfo(visit.connection.online), `seat/${room.code ?? ''}/${transfer}`);
  return (
    <div class="room-invite stack" ref={reveal}>
      <p>{t`Scan this or open the link on the other device. It takes over the seat with its cards, and works once.`}</p>
      <div class="ways">
        <QrCode text={url} label={t`QR code of the seat link`} />
        <div>
          <ShareButton label={t`Seat link`} url={url} />
        </div>
      </div>
      <p class="address" dir="ltr" translate={false}>
        {url}
      </p>
    </div>
  );
}
