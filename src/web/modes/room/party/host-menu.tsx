import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Fold } from '../../../ui/fold.js';
import { ShareButton } from '../../../ui/share.js';
import { Invite, linkFor, QrCode, useInfo } from '../parts/invite.js';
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
          <Fold summary={t.players(room.players.length)}>
            <PlayerList {...props} />
            <RemovedPlayers {...props} />
          </Fold>
          <div class="stack">
            <p>
              <b>{t.desk}</b> <span class="quiet">{t.aboutDesk}</span>
            </p>
            <Button href={`#/party/desk/${code}`} target="_blank">
              {t.deskHere}
            </Button>
            <HostViewLink {...props} />
          </div>
        </>
      )}
      {party.role !== 'screen' && (
        <Button href={`#/party/screen/${code}`} target="_blank">
          {t.openScreen}
        </Button>
      )}
      <Fold summary={roomWords.value.invite}>
        <Invite visit={visit} room={room} />
      </Fold>
      {underWay && (
        <>
          <Fold summary={t.setUp}>
            <SetUp {...props} />
          </Fold>
          <ReportLink {...props} label={t.reportSoFar} />
          {ending ? (
            <Confirm
              text={t.finishWarning}
              yes={t.finish}
              no={roomWords.value.keepPlaying}
              onYes={() => visit.ask({ type: 'finish' })}
              onNo={() => setEnding(false)}
            />
          ) : (
            <Button onClick={() => setEnding(true)}>{t.finish}</Button>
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
    <Fold class="party-desk-link" summary={t.deskElsewhere}>
      <div class="stack">
        <p>{t.deskWarning}</p>
        {transfer === null ? (
          <Button onClick={() => visit.ask({ type: 'desk-link' })}>{t.showCode}</Button>
        ) : (
          <>
            <QrCode text={link} label={t.deskCode} />
            <ShareButton label={t.deskLink} url={link} />
          </>
        )}
      </div>
    </Fold>
  );
}

/** It opens beside the party, which goes on. A report that cannot be kept can still be saved. */
export function ReportLink(props: PartyProps & { label: string; primary?: boolean }): JSX.Element {
  const t = partyWords.value;
  const { report, fault } = props.savedReport;
  return (
    <>
      {fault && (
        <p class="room-fault" role="alert">
          {t[fault]}
        </p>
      )}
      {report &&
        (fault ? (
          <Button primary={props.primary} onClick={() => downloadCsv(report)}>
            {t.download}
          </Button>
        ) : (
          <Button primary={props.primary} href={`#/reports/${report.id}`} target="_blank">
            {props.label}
          </Button>
        ))}
    </>
  );
}
