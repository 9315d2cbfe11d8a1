import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { defaultLook } from '../../../protocol/face.js';
import { today } from '../../data/today.js';
import { formatTime, lineOf } from '../../platform/format.js';
import type { Daily } from '../../play/solo/daily.js';
import { scoreLine } from '../../play/solo/score-line.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';
import { titleOf } from './labels.js';
import type { Standing } from './standings.js';

interface TodaysTableProps {
  daily: Daily;
  standings: readonly Standing[];
  /** Whether the player has built a card to challenge with. */
  canSend: boolean;
}

/** H5. Someone with no company gets an invitation, and no league of one. */
export function TodaysTable({ daily, standings, canSend }: TodaysTableProps): JSX.Element {
  const [first] = standings;
  if (first && standings.length === 1) {
    return (
      <section class="todays-table lone">
        <div aria-hidden="true">
          <Face of={first.look ?? STRANGER} />
          <span class="empty-seat">?</span>
        </div>
        <h2>{t`Who else is playing today?`}</h2>
        <p class="quiet">
          {canSend
            ? t`Send a friend your run. When they send theirs back, you meet here and keep a score.`
            : t`Everyone gets the same cards. Build one, then challenge a friend to it.`}
        </p>
      </section>
    );
  }
  return (
    <section class="todays-table">
      <h2>
        {daily.day < today() ? t`Yesterday’s table` : t`Today’s table`}{' '}
        <small>{titleOf(daily)}</small>
      </h2>
      <ol>
        {standings.map((standing) => (
          <Row {...standing} key={standing.key} />
        ))}
      </ol>
    </section>
  );
}

/** For a link that has no face. */
const STRANGER = defaultLook(2);

function Row({ who, name, look, result, untimed, friend }: Standing): JSX.Element {
  const origins = { you: t`You`, device: t`On this device`, friend: t`By challenge` };
  const notes = lineOf([origins[who], result?.hinted && t`with help`]);
  const score = scoreLine(friend);
  return (
    <PlayerTile
      class={result ? who : `${who} waiting`}
      face={look ?? STRANGER}
      name={look ? playerName({ name, look }) : name || t`Ghost`}
      status={
        <>
          {notes}
          {score && ' · '}
          {score && <b>{score}</b>}
        </>
      }
    >
      {!result ? (
        <span class="table-time">{t`Not yet`}</span>
      ) : untimed ? (
        <span class="table-time" role="img" aria-label={t`Built it`}>
          <Icon icon="check" />
        </span>
      ) : (
        <span class="table-time">{formatTime(result.time)}</span>
      )}
    </PlayerTile>
  );
}
