import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoundAction } from '../../../play/table/action.js';
import { announce } from '../../../ui/announcer.js';
import { Button } from '../../../ui/button.js';
import { secondsOn } from '../../../ui/clock.js';
import { Timer } from '../../../ui/timer.js';
import { DialogNews } from '../parts/bar.js';
import { Match } from '../parts/match.js';
import type { MatchProps } from '../parts/props.js';
import { RoomSeats } from '../parts/room-seats.js';
import { startLine, useStartClock } from './gathering.js';
import { raceAgain } from './seat.js';

/** Long enough for a rival's reload. */
const ALONE_AFTER = 3_000;

/** A room's table, without a host's controls or anything to type. */
export function QuickMatch(props: MatchProps): JSX.Element {
  const { visit, room, table } = props;
  const { phase } = table.view.value;
  const isLast = room.players.length === 1;
  const rivals = room.players.filter(({ seat, connected }) => connected && seat !== room.you);
  const isAlone = useLasting(rivals.length === 0 && phase !== 'over');
  const start = useStartClock(room.quick);
  useEffect(() => {
    if (start) announce(startLine(secondsOn(start)));
  }, [start === null]);

  function action(): RoundAction | undefined {
    if (phase === 'turning') return { kind: 'other', label: t`The next card is coming` };
    if (phase !== 'over' || rivals.some(({ bot }) => !bot)) return undefined;
    // If everyone else has left, the next race is sought in any room, and not in this one.
    return { kind: 'rematch', label: isLast ? t`Race again` : t`Rematch`, run: raceAgain };
  }

  return (
    <Match
      {...props}
      parts={{
        title: t`Race now`,
        action: action(),
        side: (
          <>
            <RoomSeats {...props} />
            {isAlone && (
              <Button class="quick-again" onClick={raceAgain}>
                {t`Race again`}
              </Button>
            )}
          </>
        ),
        afterRound: start ? (
          <Timer class="quick-next" clock={start} format={startLine} />
        ) : (
          isLast && <p class="quick-left">{t`The others have left.`}</p>
        ),
        menu: (
          <>
            <DialogNews visit={visit} />
            <p class="quiet">{t`The game makes up all the names, and there is no typing.`}</p>
          </>
        ),
      }}
    />
  );
}

function useLasting(holds: boolean): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!holds) return;
    const timer = setTimeout(() => setLasted(true), ALONE_AFTER);
    return () => clearTimeout(timer);
  }, [holds]);
  return holds && hasLasted;
}
