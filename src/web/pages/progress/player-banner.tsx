import type { JSX } from 'preact';
import { present } from '../../data/players/players.js';
import { daysOf, streakOf, type Progress } from '../../data/progress/progress.js';
import { today } from '../../data/today.js';
import { SmallWindows } from '../../play/journey/small-windows.js';
import { streakLine, Week } from '../../play/solo/week.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';

/** Whose progress it is, and what they have lit: the journey's windows and the week's panes. */
export function PlayerBanner({ progress }: { progress: Progress }): JSX.Element {
  const days = daysOf(progress);
  const streak = streakOf(days, today());
  return (
    <section class="panel player-banner">
      <PlayerTile
        as="div"
        face={present.value.look}
        name={playerName(present.value)}
        status={streak > 0 && streakLine(streak)}
      />
      <SmallWindows progress={progress} />
      <Week days={days} today={today()} />
    </section>
  );
}
