import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PARTY_LIMITS } from '../../../../match/party.js';
import { partySettings } from '../../../../protocol/party.js';
import { Settings } from '../../../play/settings.js';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Dialog } from '../../../ui/dialog.js';
import { FullScreenButton } from '../../../ui/full-screen.js';
import { AskFirst } from '../parts/ask-first.js';
import { DialogNews } from '../parts/bar.js';
import { isHost } from '../parts/wording.js';
import { HostMenu, ReportLink } from './host-menu.js';
import { OtherDevice } from './host-view-link.js';
import type { PartyProps, PlayProps } from './props.js';
import { PartySummary, SetUp } from './set-up.js';

const OPEN_LOCK = 'M4 11h12v9H4zM13.5 11V7a3.5 3.5 0 0 1 7 0v1.5';

interface HostBarProps extends PartyProps {
  /** The clicker's. */
  question?: string | null;
  /** One more round button. */
  sign?: ComponentChildren;
}

/** What the host can do now, and the menu. Nothing on it is private. */
export function HostBar(props: HostBarProps): JSX.Element {
  const { visit, room, party, table, question } = props;
  const [sheet, open] = useState<'menu' | 'set-up' | null>(null);
  const hosting = isHost(room);
  const { locked } = room.settings;
  const isOver = table?.view.value.phase === 'over';
  // The menu from which the party was ended would cover the podium.
  useLayoutEffect(() => (isOver ? open(null) : undefined), [isOver]);
  return (
    <div class="party-controls">
      {hosting && <OtherDevice {...props} />}
      {question && <p class="question">{question}</p>}
      {hosting && !table && (
        <>
          {!party.device?.you && (
            <Switch
              label={t`I play too`}
              on={partySettings(room.settings).hostPlays}
              onChange={(hostPlays) => visit.ask({ type: 'settings', hostPlays })}
            />
          )}
          <Button class="set-up" icon="settings" onClick={() => open('set-up')}>
            <span>
              {t`Set up`}{' '}
              <small>
                <PartySummary room={room} />
              </small>
            </span>
          </Button>
          <Button
            primary
            icon="play"
            disabled={room.players.length < PARTY_LIMITS.players.min}
            onClick={() => visit.ask({ type: 'start' })}
          >
            {t`Start`}
          </Button>
        </>
      )}
      {hosting && table && <RoundButtons {...props} table={table} />}
      <div class="signs">
        {props.sign}
        {hosting && table && <PauseButton {...props} table={table} />}
        {hosting && (
          <Button
            round
            icon={locked ? 'lock' : OPEN_LOCK}
            label={t`Lock the door`}
            aria-pressed={locked}
            onClick={() => visit.ask({ type: 'settings', locked: !locked })}
          />
        )}
        {party.role === 'screen' && <FullScreenButton label={t`Full screen`} />}
        <Button round icon="menu" label={t`Menu`} onClick={() => open('menu')} />
      </div>
      {sheet && (
        <Dialog title={sheet === 'menu' ? t`Menu` : t`Set up`} onClose={() => open(null)}>
          <DialogNews visit={visit} />
          {sheet === 'set-up' ? (
            <SetUp {...props} />
          ) : (
            <>
              {hosting && <HostMenu {...props} />}
              <Settings look={false} />
              <Button icon="home" href="#/">
                {t`Home`}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

/** Another party erases the server's report, so a browser that keeps it must have it first. */
function EndButtons(props: PlayProps): JSX.Element {
  const { visit, party, savedReport } = props;
  const { report, deleted, ask, fault } = savedReport;
  const waiting = party.played > 0 && !report && !deleted && !ask;
  const warning =
    ask || fault === 'notKept'
      ? t`A new party starts everyone’s score again. This party’s report leaves the server, and stays only where it has been kept. If the host’s own device has left the party, open the report there first.`
      : t`A new party starts everyone’s score again.`;
  return (
    <>
      <ReportLink {...props} label={t`Your report`} />
      {waiting && (
        <p class="report-wait" role="status">
          {t`A new party can start once the report has arrived.`}
        </p>
      )}
      <AskFirst
        primary
        disabled={waiting}
        label={t`New party`}
        warning={party.played === 0 ? null : warning}
        onYes={() => visit.ask({ type: 'to-lobby' })}
      />
    </>
  );
}

function RoundButtons(props: PlayProps): JSX.Element {
  const { visit, table } = props;
  const { phase, paused, round } = table.view.value;
  if (phase === 'over') return <EndButtons {...props} />;
  if (phase === 'racing') {
    return (
      <Button
        key="end"
        icon="flag"
        disabled={paused}
        onClick={() => visit.ask({ type: 'skip', round })}
      >
        {t`End the round`}
      </Button>
    );
  }
  return (
    <Button
      key={`turn ${phase}`}
      primary
      disabled={phase !== 'turning' || paused}
      onClick={() => visit.ask({ type: 'turn', round })}
    >
      {t`Turn over the card`}
    </Button>
  );
}

function PauseButton({ visit, party, table }: PlayProps): JSX.Element | null {
  const { phase, paused } = table.view.value;
  if (phase === 'over') return null;
  const held = paused && !party.vacant;
  return (
    <Button
      round
      icon={held ? 'play' : 'pause'}
      label={held ? t`Resume` : t`Pause`}
      onClick={() => visit.ask({ type: held ? 'resume' : 'pause' })}
    />
  );
}
