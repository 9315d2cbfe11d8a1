import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PARTY_LIMITS } from '../../../../match/party.js';
import { partySettings } from '../../../../protocol/party.js';
import { Settings } from '../../../play/settings.js';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Dialog } from '../../../ui/dialog.js';
import { FullScreenButton } from '../../../ui/full-screen.js';
import { appWords } from '../../../platform/words.js';
import { tableWords } from '../../../ui/words.js';
import { DialogNews } from '../parts/bar.js';
import { isHost, roomWords } from '../parts/wording.js';
import { HostMenu, ReportLink } from './host-menu.js';
import type { PartyProps, PlayProps } from './props.js';
import { SetUp, summaryOf } from './set-up.js';
import { partyWords } from './words.js';

const OPEN_LOCK = 'M4 11h12v9H4zM13.5 11V7a3.5 3.5 0 0 1 7 0v1.5';

/** What the host can do now, and the menu. Nothing on it is private. */
export function HostBar(props: PartyProps): JSX.Element {
  const [t, words] = [partyWords.value, tableWords.value];
  const { visit, room, party, table } = props;
  const [sheet, open] = useState<'menu' | 'set-up' | null>(null);
  const hosting = isHost(room);
  const { locked } = room.settings;
  return (
    <div class="party-controls">
      {hosting && !table && (
        <>
          <Switch
            label={t.hostPlays}
            on={partySettings(room.settings).hostPlays}
            onChange={(hostPlays) => visit.ask({ type: 'settings', hostPlays })}
          />
          <Button class="set-up" icon="settings" onClick={() => open('set-up')}>
            <span>
              {t.setUp} <small>{summaryOf(room)}</small>
            </span>
          </Button>
          <Button
            primary
            icon="play"
            disabled={room.players.length < PARTY_LIMITS.players.min}
            onClick={() => visit.ask({ type: 'start' })}
          >
            {roomWords.value.start}
          </Button>
        </>
      )}
      {hosting && table && <RoundButtons {...props} table={table} />}
      <div class="signs">
        {hosting && table && <PauseButton {...props} table={table} />}
        {hosting && (
          <Button
            round
            icon={locked ? 'lock' : OPEN_LOCK}
            label={t.lock}
            aria-pressed={locked}
            onClick={() => visit.ask({ type: 'settings', locked: !locked })}
          />
        )}
        {party.role === 'screen' && <FullScreenButton label={roomWords.value.fullScreen} />}
        <Button round icon="menu" label={words.menu} onClick={() => open('menu')} />
      </div>
      {sheet && (
        <Dialog title={sheet === 'menu' ? words.menu : t.setUp} onClose={() => open(null)}>
          <DialogNews visit={visit} />
          {sheet === 'set-up' ? (
            <SetUp {...props} />
          ) : (
            <>
              {hosting && <HostMenu {...props} />}
              <Settings look={false} />
              <Button icon="home" href="#/">
                {appWords.value.home}
              </Button>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}

function RoundButtons(props: PlayProps): JSX.Element {
  const [t, words] = [partyWords.value, tableWords.value];
  const { visit, party, table, savedReport } = props;
  const { phase, paused, round } = table.view.value;
  if (phase === 'over') {
    // Going on clears the server's report, so this browser must have it first.
    const safe = party.played === 0 || savedReport.report !== undefined;
    return (
      <>
        <ReportLink {...props} label={t.report} primary />
        <Button disabled={!safe} onClick={() => visit.ask({ type: 'to-lobby' })}>
          {t.again}
        </Button>
      </>
    );
  }
  if (phase === 'racing') {
    return (
      <Button
        key="end"
        icon="flag"
        disabled={paused}
        onClick={() => visit.ask({ type: 'skip', round })}
      >
        {t.endRound}
      </Button>
    );
  }
  return (
    <Button
      key={`turn ${phase}`}
      primary
      disabled={phase !== 'turning' || paused}
      ref={takeFocus}
      onClick={() => visit.ask({ type: 'turn', round })}
    >
      {words.turnOver}
    </Button>
  );
}

function PauseButton({ visit, party, table }: PlayProps): JSX.Element | null {
  const words = tableWords.value;
  const { phase, paused } = table.view.value;
  if (phase === 'over') return null;
  const held = paused && !party.vacant;
  return (
    <Button
      round
      icon={held ? 'play' : 'pause'}
      label={held ? words.resume : words.pause}
      onClick={() => visit.ask({ type: held ? 'resume' : 'pause' })}
    />
  );
}

/** So that Enter or Space turns each card, unless the host is busy with something else. */
function takeFocus(button: HTMLElement | null): void {
  if (!document.activeElement?.matches('input, button, a, summary'))
    button?.focus({ preventScroll: true });
}
