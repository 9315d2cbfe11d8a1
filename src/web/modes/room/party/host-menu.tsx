import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ShareButton } from '../../../ui/share.js';
import { Invite, linkFor, QrCode, useInfo } from '../parts/invite.js';
import { Confirm } from '../parts/menu.js';
import { RemovedPlayers } from '../parts/seat-controls.js';
import { roomWords } from '../parts/wording.js';
import { downloadCsv } from './saved-report.js';
import { PlayerList } from './player-list.js';
import type { PartyProps } from './props.js';
import { SetUp } from './set-up.js';
import { partyWords } from './words.js';

/** The host's part of a menu, in whichever window. */
export function HostMenu(props: PartyProps): JSX.Element {
  const t = partyWords.value;
  const { visit, room, party, table } = props;
  const [ending, setEnding] = useState(false);
  const underWay = table !== null && table.view.value.phase !== 'over';
  const code = room.code ?? '';
  return (
    <div class="room-menu stack">
      {party.role !== 'desk' && (
        <>
          <details>
            <summary>{t.players(room.players.length)}</summary>
            <PlayerList {...props} />
            <RemovedPlayers {...props} />
          </details>
          <div class="stack">
            <p>
              <b>{t.desk}</b> <span class="quiet">{t.aboutDesk}</span>
            </p>
            <a class="button" href={`#/party/desk/${code}`} target="_blank">
              {t.deskHere}
            </a>
            <HostViewLink {...props} />
          </div>
        </>
      )}
      {party.role !== 'screen' && (
        <a class="button" href={`#/party/screen/${code}`} target="_blank">
          {t.openScreen}
        </a>
      )}
      <details>
        <summary>{roomWords.value.invite}</summary>
        <Invite visit={visit} room={room} />
      </details>
      {underWay && (
        <>
          <details>
            <summary>{t.setUp}</summary>
            <SetUp {...props} />
          </details>
          <ReportLink {...props} label={t.reportSoFar} />
          {ending ? (
            <Confirm
              text={t.finishWarning}
              yes={t.finish}
              onYes={() => visit.ask({ type: 'finish' })}
              onNo={() => setEnding(false)}
            />
          ) : (
            <button class="button" onClick={() => setEnding(true)}>
              {t.finish}
            </button>
          )}
        </>
      )}
    </div>
  );
}

/** The code is a key, and this menu may be on a wall: it is made only after a warning. */
function HostViewLink({ visit, room }: PartyProps): JSX.Element {
  const t = partyWords.value;
  const info = useInfo(visit.connection.online);
  const transfer = visit.hostViewLink.value;
  useEffect(() => () => (visit.hostViewLink.value = null), []);
  const link = linkFor(info, `party/desk/${room.code ?? ''}/${transfer ?? ''}`);
  return (
    <details class="party-desk-link">
      <summary>{t.deskElsewhere}</summary>
      <div class="stack">
        <p>{t.deskWarning}</p>
        {transfer === null ? (
          <button class="button" onClick={() => visit.ask({ type: 'desk-link' })}>
            {t.showCode}
          </button>
        ) : (
          <>
            <QrCode text={link} label={t.deskCode} />
            <ShareButton label={t.deskLink} url={link} />
          </>
        )}
      </div>
    </details>
  );
}

/** It opens beside the party, which goes on. A report that cannot be kept can still be saved. */
export function ReportLink(props: PartyProps & { label: string; primary?: boolean }): JSX.Element {
  const t = partyWords.value;
  const { report, fault } = props.savedReport;
  const style = props.primary ? 'button primary' : 'button';
  return (
    <>
      {fault && (
        <p class="room-fault" role="alert">
          {t[fault]}
        </p>
      )}
      {report &&
        (fault ? (
          <button class={style} onClick={() => downloadCsv(report)}>
            {t.download}
          </button>
        ) : (
          <a class={style} href={`#/reports/${report.id}`} target="_blank">
            {props.label}
          </a>
        ))}
    </>
  );
}
