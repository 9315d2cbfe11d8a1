import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Report } from '../../../../protocol/report.js';
import { say } from '../../../platform/i18n.js';
import { useNamedReport } from '../../../reports/class-names.js';
import { downloadCsv } from '../../../reports/csv.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { Fold } from '../../../ui/fold.js';
import { Invite, LockAndWatch } from '../parts/invite.js';
import { CloseAndErase } from './close-and-erase.js';
import { HostViewLinks, OtherDevice } from './host-view-link.js';
import { useNamedRoom } from './named-room.js';
import { FormerPlayers, PlayerList } from './player-list.js';
import { Private } from './private.js';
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
      <OtherDevice {...props} />
      {party.role !== 'desk' && (
        <>
          <Fold summary={playersLine(room.players.length)}>
            <div class="stack">
              <PlayerList {...props} />
              <FormerPlayers {...props} />
            </div>
          </Fold>
          {party.role === 'player' && (
            <Private party={party} label={t`Handicaps and removed players`}>
              <PrivateLists {...props} />
            </Private>
          )}
          <Private party={party} label={t`Host’s view`}>
            <HostViewLinks {...props} />
          </Private>
        </>
      )}
      {party.role !== 'screen' && !party.device?.you && (
        <Button href={`#/party/screen/${code}`} target="_blank">
          {t`Open the big screen`}
        </Button>
      )}
      <Fold summary={t`Invite friends`}>
        <div class="stack">
          <Invite {...props} />
          <LockAndWatch {...props} />
        </div>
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
      <CloseAndErase {...props} />
    </div>
  );
}

function PrivateLists(props: PartyProps): JSX.Element {
  const room = useNamedRoom(props);
  return (
    <>
      <PlayerList {...props} room={room} isPrivate />
      <FormerPlayers {...props} room={room} isPrivate />
    </>
  );
}

const REPORT_FAULTS = {
  notFetched: msg`The latest report can’t be fetched just now. Check your connection.`,
  notKept: msg`This browser can’t keep the report. Download it before you leave.`,
};

function Download({ report }: { report: Report }): JSX.Element {
  const named = useNamedReport(report);
  return <Button onClick={() => downloadCsv(named)}>{t`Download CSV`}</Button>;
}

/** It opens beside the party, which goes on. A report that cannot be kept can still be saved. */
export function ReportLink(props: PartyProps & { label: string }): JSX.Element {
  const { report, fault, ask } = props.savedReport;
  if (ask)
    return <Button class="keep-report" onClick={ask}>{t`Keep the report on this device`}</Button>;
  return (
    <>
      {fault && (
        <p class="room-fault" role="alert">
          {say(REPORT_FAULTS[fault])}
        </p>
      )}
      {report &&
        (fault === 'notKept' ? (
          <Download report={report} />
        ) : (
          <Private
            party={props.party}
            label={props.label}
            onShow={() => open(`#/reports/${report.id}`, '_blank', 'noopener')}
          />
        ))}
    </>
  );
}
