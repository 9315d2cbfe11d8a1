import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { formatCode } from '../../protocol/code.js';
import type { Info } from '../../protocol/http.js';
import { linkTo, ShareButton } from '../ui/share.js';
import { fetchInfo } from './api.js';
import './invite.css';
import type { RoomProps } from './props.js';
import { roomWords } from './wording.js';

/** The three ways into a room (link, QR code, spoken code), and the watch link. */
export function Invite({ visit, room: { code, watch } }: RoomProps): JSX.Element | null {
  const t = roomWords.value;
  const info = useInfo(visit.connection.online);
  if (code === null) return null;
  const link = (to: string): string =>
    info?.inviteBase ? `${info.inviteBase}#/${to}` : linkTo(to);
  const invite = link(`room/${code}`);
  return (
    <div class="room-invite stack">
      <div class="ways">
        <QrCode text={invite} label={t.qrCode} />
        <div>
          <p>
            <span class="quiet">{t.code}</span>
            <b class="room-code" translate={false}>
              {formatCode(code)}
            </b>
          </p>
          <ShareButton label={t.inviteLink} url={invite} />
        </div>
      </div>
      <p class="address">{invite}</p>
      {info && info.reach !== 'anywhere' && (
        <p class="reach">
          <b>{t.reach[info.reach]}</b> {t.hostingDocs}
        </p>
      )}
      <details>
        <summary>{t.bigScreen}</summary>
        <div class="stack">
          <p>{t.aboutWatching}</p>
          <a class="address" href={link(`watch/${watch}`)} target="_blank">
            {link(`watch/${watch}`)}
          </a>
          <ShareButton label={t.watchLink} url={link(`watch/${watch}`)} />
        </div>
      </details>
    </div>
  );
}

/** Until it comes, links use the page's own address. It is asked again with each new connection. */
function useInfo(online: boolean): Info | undefined {
  const [info, setInfo] = useState<Info>();
  useEffect(() => {
    if (online) fetchInfo().then(setInfo, () => undefined);
  }, [online]);
  return info;
}

function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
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
