import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseLayout } from '../../../rules/layout.js';
import { Button } from '../../ui/button.js';
import { LayoutPicture } from '../../ui/pictures/layout.js';
import { CardPlace } from '../../play/table/card.js';
import { useCommentary } from '../../play/table/commentary.js';
import { Finale } from '../../play/table/finale.js';
import { matchPointLine } from '../../play/table/headlines.js';
import { atMatchPoint } from '../../play/table/rivalry.js';
import { finishersLine, WaitingTag } from '../../play/table/waiting.js';
import { isolated, seatName } from '../../play/table/names.js';
import { ReplayButton } from '../../play/table/replay-button.js';
import { Result } from '../../play/table/result.js';
import { Sheets } from '../../play/table/sheets.js';
import type { Sheet } from '../../play/table/table-keys.js';
import { Shouts } from '../../play/table/shouts.js';
import { championShown } from '../../play/table/summary.js';
import { FullScreenButton } from '../../ui/full-screen.js';
import { useScreenTitle } from '../../ui/screen.js';
import './watch-screen.css';
import { News } from './parts/bar.js';
import { useLeave } from './parts/leave.js';
import { AfterMatch, RoomMenu, Standing } from './parts/menu.js';
import type { MatchProps } from './parts/props.js';
import { RoomSeats } from './parts/room-seats.js';
import { leaveWarning } from './parts/warnings.js';

/** A match as watchers and latecomers see it, sized for a television as for a phone. */
export function WatchScreen(props: MatchProps): JSX.Element {
  const { visit, room, table } = props;
  const view = table.view.value;
  const { phase, result, seats } = view;
  const [sheet, open] = useState<Sheet | null>(null);
  const { onLeave, question } = useLeave(visit, leaveWarning(room, view));
  useCommentary(table);
  const champion = championShown(table);
  // At the end of a match the seats come back, to show each player's cards and praise.
  const wantsCloths = room.settings.showCloths && !champion;
  // A cloth would give the covered colours away (V2).
  const isMystery = room.settings.kind === 'mystery' && !result;
  const showCloths = wantsCloths && !isMystery;
  return (
    <main class="room-watch" data-phase={phase}>
      <h1 ref={useScreenTitle(t`Watching`)} class="unseen" tabIndex={-1}>
        {t`Watching`}
      </h1>
      <div class={showCloths ? 'stage with-cloths' : 'stage'} data-count={seats.length}>
        <div class="spotlight">
          {champion ? (
            <>
              <Finale table={table} champion={champion} />
              <div class="row">
                <ReplayButton table={table} />
                <AfterMatch {...props} />
              </div>
            </>
          ) : result ? (
            <Result table={table} result={result} />
          ) : (
            <CardPlace view={view} />
          )}
        </div>
        <div class="racers">
          <RoomSeats
            {...props}
            extra={(seat) => showCloths && <WatchedCloth {...props} seat={seat} />}
          />
        </div>
        <Shouts table={table} />
        <footer>
          <div>
            <News visit={visit} />
            <p class="doing">{caption(props)}</p>
            {wantsCloths && isMystery && (
              <p>{t`Mystery card: the cloths are hidden until the round ends.`}</p>
            )}
            <Standing {...props} />
          </div>
          <WaitingTag table={table} />
          {phase === 'over' && table.rematch && (
            <Button primary onClick={table.rematch}>
              {t`Rematch`}
            </Button>
          )}
          {room.code === null && <FullScreenButton label={t`Full screen`} />}
          <Button round icon="menu" label={t`Menu`} onClick={() => open('menu')} />
        </footer>
      </div>
      {sheet && (
        <Sheets table={table} sheet={sheet} open={open} onLeave={onLeave}>
          {question}
          <RoomMenu {...props} />
        </Sheets>
      )}
    </main>
  );
}

function WatchedCloth({ table, seat }: MatchProps & { seat: number }): JSX.Element {
  const { set, paused, result } = table.view.value;
  const last = result && table.rounds().find(({ round }) => round === result.round)?.traces[seat];
  // A pause hides the cloths too, since a half-built layout gives the card away.
  const layout = paused ? '' : (last?.at(-1)?.layout ?? table.cloths.value[seat] ?? '');
  const label = t`${{ name: isolated(seatName(table, seat)) }}’s cloth`;
  return <LayoutPicture layout={parseLayout(layout, set)} whole label={label} />;
}

function caption({ table }: MatchProps): string {
  const view = table.view.value;
  const { phase, paused, turner, cardsToWin } = view;
  if (paused) return t`Paused`;
  if (phase === 'turning') return t`Waiting for ${{ name: isolated(seatName(table, turner)) }}…`;
  if (phase === 'over') return '';
  const threats = atMatchPoint(view).map((seat) => matchPointLine(table, seat));
  const usual =
    phase === 'countdown'
      ? t`Get ready!`
      : t`First to ${plural({ cards: cardsToWin }, { one: '# card', other: '# cards' })} wins`;
  return finishersLine(table) ?? (threats.length > 0 ? threats.join(' ') : usual);
}
