import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseLayout } from '../../rules/layout.js';
import { tableWords } from '../cloth/speech.js';
import { LayoutPicture } from '../pictures/layout.js';
import { ReplayButton } from '../replay/button.js';
import { CardPlace } from '../table/card.js';
import { useCommentary } from '../table/commentary.js';
import { isolated, seatName } from '../table/names.js';
import { Result } from '../table/result.js';
import { Sheets, type Sheet } from '../table/sheets.js';
import { FullScreenButton } from '../ui/full-screen.js';
import { IconButton } from '../ui/icon.js';
import { useScreenTitle } from '../ui/page.js';
import './gallery.css';
import { AfterMatch, leave, RoomMenu, Standing } from './menu.js';
import type { MatchProps } from './props.js';
import { RoomSeats } from './room-seats.js';
import { roomWords } from './wording.js';

/** A match as watchers and latecomers see it, sized for a television as for a phone. */
export function Gallery(props: MatchProps): JSX.Element {
  const t = roomWords.value;
  const { visit, room, table } = props;
  const view = table.view.value;
  const { phase, result, seats } = view;
  const { showCloths } = room.settings;
  const [sheet, open] = useState<Sheet | null>(null);
  useCommentary(table);
  return (
    <main class="room-gallery" data-phase={phase}>
      <h1 ref={useScreenTitle(t.watching)} class="unseen" tabIndex={-1}>
        {t.watching}
      </h1>
      <div class={showCloths ? 'stage with-cloths' : 'stage'} data-count={seats.length}>
        {result ? (
          <Result table={table} result={result}>
            <ReplayButton table={table} />
            <AfterMatch {...props} />
          </Result>
        ) : (
          <CardPlace view={view} />
        )}
        <div class="racers">
          <RoomSeats
            {...props}
            extra={(seat) => showCloths && <WatchedCloth {...props} seat={seat} />}
          />
        </div>
        <footer>
          <div>
            <p class="doing">{caption(props)}</p>
            <Standing {...props} />
          </div>
          {phase === 'over' && table.rematch && (
            <button class="button primary" onClick={table.rematch}>
              {tableWords.value.rematch}
            </button>
          )}
          {room.code === null && <FullScreenButton label={t.fullScreen} />}
          <IconButton icon="menu" label={tableWords.value.menu} onClick={() => open('menu')} />
        </footer>
      </div>
      {sheet && (
        <Sheets table={table} sheet={sheet} open={open} onLeave={() => leave(visit)}>
          <RoomMenu {...props} />
        </Sheets>
      )}
    </main>
  );
}

function WatchedCloth({ table, seat }: MatchProps & { seat: number }): JSX.Element {
  const { set, paused, result } = table.view.value;
  const last = result && table.rounds().find(({ round }) => round === result.round)?.traces[seat];
  // A pause hides the card, and a cloth is half of one.
  const layout = paused ? '' : (last?.at(-1)?.layout ?? table.cloths.value[seat] ?? '');
  const label = roomWords.value.clothOf(isolated(seatName(table, seat)));
  return <LayoutPicture layout={parseLayout(layout, set)} whole label={label} />;
}

function caption({ table }: MatchProps): string {
  const t = tableWords.value;
  const { phase, paused, turner, cardsToWin } = table.view.value;
  if (paused) return t.paused;
  if (phase === 'turning') return t.turnsNext(isolated(seatName(table, turner)));
  if (phase === 'over') return '';
  return phase === 'countdown' ? t.getReady : roomWords.value.firstTo(cardsToWin);
}
