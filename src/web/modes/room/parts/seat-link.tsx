import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.js';
import { ShareButton } from '../../../ui/share.js';
import { linkFor, QrCode, useInfo } from './invite.js';
import type { RoomProps } from './props.js';
import { roomWords } from './wording.js';

type SeatLinkProps = RoomProps & { seat: number };

/** Moves a seat to another device: one's own or, for the host, an absent person's. */
export function SeatLink(props: SeatLinkProps): JSX.Element {
  const t = roomWords.value;
  const { visit, room, seat } = props;
  const [wanted, setWanted] = useState(false);
  const link = visit.seatLink.value;
  const transfer = wanted && link?.seat === seat ? link.transfer : null;
  const toggle = (): void => {
    setWanted(transfer === null);
    visit.seatLink.value = null;
    if (transfer === null) visit.ask({ type: 'seat-link', seat });
  };
  return (
    <>
      <Button aria-expanded={transfer !== null} onClick={toggle}>
        {seat === room.you ? t.moveSeat : t.handSeat}
      </Button>
      {transfer !== null && <TransferOptions {...props} transfer={transfer} />}
    </>
  );
}

function TransferOptions({ visit, room, transfer }: RoomProps & { transfer: string }): JSX.Element {
  const t = roomWords.value;
  const url = linkFor(useInfo(visit.connection.online), `seat/${room.code ?? ''}/${transfer}`);
  return (
    <div class="room-invite stack" ref={reveal}>
      <p>{t.aboutSeatLink}</p>
      <div class="ways">
        <QrCode text={url} label={t.seatQrCode} />
        <div>
          <ShareButton label={t.seatLink} url={url} />
        </div>
      </div>
      <p class="address" translate={false}>
        {url}
      </p>
    </div>
  );
}

function reveal(part: HTMLElement | null): void {
  queueMicrotask(() => part?.scrollIntoView({ block: 'nearest' }));
}
