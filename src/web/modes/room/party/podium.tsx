import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import '../../../play/table/finale.css';
import { Face } from '../../../ui/face.js';
import { Icon } from '../../../ui/icon.js';
import { PlayerName, PlayerTile } from '../../../ui/player-tile.js';
import { Trophy } from '../../../ui/trophy.js';
import { Rose, Step, type Courses } from './podium-glass.js';
import './podium.css';
import { entriesOf, Goal, isWinner, type BoardProps, type Entry } from './scores.js';
import { pointsLine } from './words.js';

const TOP_STEP: Courses = [' Y Y', ' MYC', 'M Y C', 'CMYCM'];
const STEPS: Record<number, Courses> = { 2: ['C C', 'C C', 'C C'], 3: ['M M', 'M M'] };
const LOW_STEP: Courses = ['Y Y'];
/** Every team but the winners has the same step, so that none is last (P4). */
const TEAM_STEP: Courses = ['C C', 'M M'];

const HEART = 'M12 20 4.6 12.4a4.7 4.7 0 0 1 7.4-5.7a4.7 4.7 0 0 1 7.4 5.7z';

/** The end of a party: the winners in rose windows among the next best, or the group's own rose. */
export function Podium(props: BoardProps): JSX.Element {
  const { board } = props;
  const entries = entriesOf(props);
  const winners = entries.filter(isWinner);
  if (winners.length === 0) return <GroupPodium {...props} />;
  const others = entries.slice(winners.length);
  const ranked = board.scoring === 'race';
  if (!ranked) others.sort((a, b) => a.id - b.id);
  // An empty place beside an odd number of others keeps the winners in the middle.
  const counts = {
    '--winners': winners.length,
    '--others': others.length,
    '--vacant': others.length % 2,
  };
  return (
    <div class="party-podium" style={counts}>
      <ol aria-label={t`Scores`}>
        {winners.map((entry) => (
          <Winner key={entry.id} {...entry} alone={winners.length === 1} />
        ))}
        {others.map(({ id, rank, face, name, points }, i) => (
          <PlayerTile
            key={id}
            upright
            face={face}
            name={name}
            status={pointsLine(points)}
            // Where there is room, the better half stand on one side of the winners.
            style={{ '--side': i < Math.floor(others.length / 2) ? -1 - i : 1 }}
          >
            <div class="podium-step">
              <Step courses={ranked ? (STEPS[rank] ?? LOW_STEP) : TEAM_STEP} />
              {ranked && (
                <b role="img" aria-label={t`Place ${rank}`}>
                  {rank}
                </b>
              )}
            </div>
          </PlayerTile>
        ))}
      </ol>
    </div>
  );
}

/** One who wins alone is named by the headline. */
function Winner({ face, name, points, rank, alone }: Entry & { alone: boolean }): JSX.Element {
  return (
    <li class="podium-top">
      <span class={alone ? 'unseen' : undefined}>
        <PlayerName name={name} />
      </span>
      <Window share={1}>
        <span class="crowned">
          <Face of={face} />
        </span>
      </Window>
      <div class="podium-step">
        <Step courses={TOP_STEP} />
        <b>
          <span role="img" aria-label={t`Place ${rank}`}>
            <Trophy />
          </span>{' '}
          {pointsLine(points)}
        </b>
      </div>
    </li>
  );
}

/** With one goal, the rose is lit as far as the group has come. */
function GroupPodium({ board }: BoardProps): JSX.Element {
  const goal = board.scoring === 'together' ? board : null;
  const share = goal ? goal.built / goal.goal : 1;
  return (
    <div class="party-podium group">
      <div class="podium-top">
        <Window share={share}>{goal && share >= 1 ? <Trophy /> : <Icon icon={HEART} />}</Window>
        <div class="podium-step">
          <Step courses={TOP_STEP} />
        </div>
      </div>
      {goal && <Goal {...goal} />}
    </div>
  );
}

function Window({ share, children }: { share: number; children: ComponentChildren }): JSX.Element {
  return (
    <div class="podium-rose">
      <Rose share={share} />
      {children}
    </div>
  );
}
