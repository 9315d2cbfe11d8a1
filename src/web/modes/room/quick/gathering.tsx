import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_SEATS } from '../../../../match/setup.js';
import { QUICK_WAIT, type QuickView, type RoomView } from '../../../../protocol/room.js';
import { goBack } from '../../../platform/back.js';
import type { Visit } from '../../../play/room/visit.js';
import { countdown } from '../../../play/table/clock.js';
import { Button } from '../../../ui/button.js';
import type { TimeSource } from '../../../ui/clock.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../../ui/route-emblems.js';
import { useScreenTitle } from '../../../ui/screen.js';
import { Timer } from '../../../ui/timer.js';
import { SeatReaction } from '../parts/reactions.js';
import { FreeWindow, SeatWindow } from '../parts/seat-window.js';
import { lookOf, playerName } from '../parts/wording.js';
import './quick.css';

/** Counts down to the start of the match, or is `null` while nobody has asked for one. */
export function useStartClock(quick: QuickView | undefined): TimeSource | null {
  const at = useMemo(() => performance.now(), [quick]);
  return countdown({ at, paused: false }, quick?.wait);
}

export function startLine(seconds: number): string {
  return seconds > 0 ? t`The race starts in ${seconds} s` : t`The race is about to start`;
}

/** The wait for a race. It shows only people who are connected, and with no room yet, nobody. */
export function Gathering({ visit, room }: { visit?: Visit; room: RoomView | null }): JSX.Element {
  const clock = useStartClock(room?.quick);
  const people = room?.players.filter(({ bot, connected }) => !bot && connected) ?? [];
  return (
    <main class="page wide quick-wait" data-phase={room ? 'lobby' : undefined}>
      <header>
        <Emblem pattern={ROUTE_EMBLEMS.race} />
        <h1 ref={useScreenTitle(t`Race now`)} tabIndex={-1}>
          {t`Race now`}
        </h1>
        <p role="status">
          {people.length > 1
            ? t`${{ people: people.length }} players are here`
            : t`Looking for players…`}
        </p>
      </header>
      <ul class="seat-windows">
        {room &&
          people.map((player) => {
            const { seat } = player;
            const isYou = seat === room.you;
            return (
              <SeatWindow
                key={seat}
                face={lookOf(player)}
                name={playerName(player, room)}
                status={isYou && t`You`}
                reaction={visit && <SeatReaction visit={visit} seat={seat} />}
                data-seat={seat}
                data-you={isYou ? '' : undefined}
              />
            );
          })}
        {Array.from({ length: MAX_SEATS - people.length }, (_, i) => (
          <FreeWindow key={`free ${i}`} label={t({ message: 'Free seat', context: 'Race now' })} />
        ))}
      </ul>
      <footer>
        <Timer clock={clock} total={QUICK_WAIT} format={startLine} />
        <p class="quiet">
          {people.length > 1
            ? t`The game makes up all the names, and there is no typing.`
            : t`If nobody else comes, you race a bot of your own pace.`}
        </p>
        <Button onClick={() => goBack('#/friends')}>{t`Cancel`}</Button>
      </footer>
    </main>
  );
}
