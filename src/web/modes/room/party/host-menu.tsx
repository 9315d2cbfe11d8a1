import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { say } from '../../../platform/i18n.js';
import { downloadCsv } from '../../../reports/csv.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Fold } from '../../../ui/fold.js';
import { ShareButton } from '../../../ui/share.js';
import { Invite, linkFor, QrCode, useInfo } from '../parts/invite.js';
import { RemovedPlayers } from '../parts/removal.js';
import { PlayerList } from './player-list.js';
import type { PartyProps } from './props.js';
import { SetUp } from './set-up.js';
import { playersLine } from './words.js';

/** The host's part of a menu, in whichever window. */
export function HostMenu(props: PartyProps): JSX.Element {
  const { visit, room, party, table } = props;
  const [ending, setEnding] = useState(false);
  const underWay = table !== null && table.view.value.phase !== 'over';
  const code = room.code ?? '';
  return (
    <div class="room-menu stack">
      {party.role !== 'desk' && (
        <>
          <Fold summary={playersLine(room.players.length)}>
            <PlayerList {...props} />
            <RemovedPlayers {...props} />
          </Fold>
          <div class="stack">
            <p>
              <b>{t`Host’s view`}</b>{' '}
              <span class="quiet">{t`Every cloth, who seems stuck, and handicaps. Keep it off the big screen.`}</span>
            </p>
            <Button href={`#/party/desk/${code}`} target="_blank">
              {t`Open in a second window`}
            </Button>
            <HostViewLink {...props} />
          </div>
        </>
      )}
      {party.role !== 'screen' && (
        <Button href={`#/party/screen/${code}`} target="_blank">
          {t`Open the big screen`}
        </Button>
      )}
      <Fold summary={t`Invite friends`}>
        <Invite visit={visit} room={room} />
      </Fold>
      {underWay && (
        <>
          <Fold summary={t`Set up`}>
            <SetUp {...props} />
          </Fold>
          <ReportLink {...props} label={t`Report so far`} />
          {ending ? (
            <Confirm
              text={t`This ends the party now. The points and the report are kept.`}
              yes={t`End the party`}
              no={t`Keep playing`}
              onYes={() => visit.ask({ type: 'finish' })}
              onNo={() => setEnding(false)}
            />
          ) : (
            <Button onClick={() => setEnding(true)}>{t`End the party`}</Button>
          )}
        </>
      )}
    </div>
  );
}

/**
 * The QR code opens the host's view, and this menu may be on a projector. So a warning comes first.
 */
function HostViewLink({ visit, room }: PartyProps): JSX.Element {
  const info = useInfo(visit.connection.online);
  const transfer = visit.hostViewLink.value;
  useEffect(() => () => (visit.hostViewLink.value = null), []);
  const link = linkFor(info, `party/desk/${room.code ?? ''}/${transfer ?? ''}`);
  return (
    <Fold class="host-view-link" summary={t`Open on another device`}>
      <div class="stack">
        <p>{t`Whoever scans the code first gets the host’s view. Turn the projector away first.`}</p>
        {transfer === null ? (
          <Button onClick={() => visit.ask({ type: 'desk-link' })}>{t`Show the code`}</Button>
        ) : (
          <>
            <QrCode text={link} label={t`QR code of the host’s view`} />
            <ShareButton label={t`Link to the host’s view`} url={link} />
          </>
        )}
      </div>
    </Fold>
  );
}

const REPORT_FAULTS = {
  notFetched: msg`The report has not arrived yet. Check your connection.`,
  notKept: msg`This browser can’t keep the report. Download it before you leave.`,
};

/** It opens beside the party, which goes on. A report that cannot be kept can still be saved. */
export function ReportLink(props: PartyProps & { label: string; primary?: boolean }): JSX.Element {
  const { report, fault } = props.savedReport;
  return (
    <>
      {fault && (
        <p class="room-fault" role="alert">
          {say(REPORT_FAULTS[fault])}
        </p>
      )}
      {report &&
        (fault ? (
          <Button primary={props.primary} onClick={() => downloadCsv(report)}>
            {t`Download CSV`}
          </Button>
        ) : (
          <Button primary={props.primary} href={`#/reports/${report.id}`} target="_blank">
            {props.label}
          </Button>
        ))}
    </>
  );
}
