import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_SEATS } from '../../../../match/setup.js';
import { QUICK_WAIT, type QuickView, type RoomView } from '../../../../protocol/room.js';
import { navigate } from '../../../platform/navigation.js';
import { quickWords } from '../../../play/room/quick-words.js';
import type { Visit } from '../../../play/room/visit.js';
import { useSecondsLeft } from '../../../play/table/clock.js';
import { Face } from '../../../ui/face.js';
import { useScreenTitle } from '../../../ui/page.js';
import { SeatReaction } from '../parts/reactions.js';
import { lookOf, playerName } from '../parts/wording.js';
import './quick.css';

/** Whole seconds until the match starts, or `null` while nobody has asked for one. */
export function useStartsIn(quick: QuickView | undefined): number | null {
  const at = useMemo(() => performance.now(), [quick]);
  return useSecondsLeft({ at, paused: false }, quick?.wait);
}

/** The wait for a race. It shows only people who are connected, and with no room yet, nobody. */
export function Gathering({ visit, room }: { visit?: Visit; room: RoomView | null }): JSX.Element {
  const t = quickWords.value;
  const seconds = useStartsIn(room?.quick);
  const people = room?.players.filter(({ bot, connected }) => !bot && connected) ?? [];
  const left = seconds === null ? 1 : Math.max(0, seconds - 1) / (QUICK_WAIT / 1000);
  return (
    <main class="page quick-wait" data-phase={room ? 'lobby' : undefined}>
      <header>
        <h1 ref={useScreenTitle(t.title)} tabIndex={-1}>
          {t.title}
        </h1>
        <p role="status">{people.length > 1 ? t.here(people.length) : t.looking}</p>
      </header>
      <ul>
        {room &&
          people.map((player) => {
            const { seat } = player;
            const isYou = seat === room.you;
            return (
              <li key={seat} class="panel" data-seat={seat} data-you={isYou ? '' : undefined}>
                <Face of={lookOf(player)} />
                <b translate={false}>{playerName(player, room)}</b>
                {isYou && <small>{t.you}</small>}
                {visit && <SeatReaction visit={visit} seat={seat} />}
              </li>
            );
          })}
        {Array.from({ length: MAX_SEATS - people.length }, (_, i) => (
          <li key={`free ${i}`} class="quick-free">
            <i />
            {t.freeSeat}
          </li>
        ))}
      </ul>
      <footer>
        <p role="timer" style={{ '--left': left }}>
          {seconds !== null && (seconds > 0 ? t.startsIn(seconds) : t.starting)}
        </p>
        <p class="quiet">{people.length > 1 ? t.safe : t.botIfAlone}</p>
        <button class="button" onClick={() => navigate('', true)}>
          {t.cancel}
        </button>
      </footer>
    </main>
  );
}
