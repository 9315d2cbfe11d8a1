import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Placing, Scoreboard } from '../../../../match/party.js';
import type { RoomView } from '../../../../protocol/room.js';
import { formatListWithAnd } from '../../../platform/format.js';
import { isolated } from '../../../play/table/names.js';
import type { Appearance } from '../../../ui/face.js';
import { Meter } from '../../../ui/meter.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import './scores.css';
import { lookOf, nameOf, personAt, teamEmblem, teamName } from './words.js';

export interface BoardProps {
  room: RoomView;
  board: Scoreboard;
}

export interface Entry extends Placing {
  readonly id: number;
  readonly name: string;
  readonly face: Appearance;
}

/** Best first. */
export function entriesOf({ room, board }: BoardProps): Entry[] {
  if (board.scoring === 'together') return [];
  if (board.scoring === 'race') {
    return board.leaders.map(({ seat, ...placing }) => {
      const person = personAt(room, seat);
      return { ...placing, id: seat, name: nameOf(person), face: lookOf(person) };
    });
  }
  return board.teams.map(({ team, ...placing }) => ({
    ...placing,
    id: team,
    name: teamName(team),
    face: { emblem: teamEmblem(team) },
  }));
}

export function isWinner({ rank, points }: Pick<Placing, 'rank' | 'points'>): boolean {
  return rank === 1 && points > 0;
}

/** Nobody has scored yet, or every team is too small to be shown (P4). */
export function isEmpty(board: Scoreboard): boolean {
  if (board.scoring === 'together') return false;
  return (board.scoring === 'race' ? board.leaders : board.teams).length === 0;
}

/** The leaders, the teams or the shared goal. Teams keep their own order, so that none is last. */
export function Scores(props: BoardProps): JSX.Element | null {
  const { board } = props;
  if (board.scoring === 'together') return <Goal {...board} />;
  const entries = entriesOf(props);
  if (board.scoring === 'teams') entries.sort((a, b) => a.id - b.id);
  return <Rows entries={entries} ranked={board.scoring === 'race'} />;
}

function Rows({ entries, ranked }: { entries: Entry[]; ranked: boolean }): JSX.Element | null {
  if (entries.length === 0) return null;
  return (
    <ul class="party-scores" aria-label={t`Scores`}>
      {entries.map(({ id, rank, face, name, points, gained }) => (
        <PlayerTile
          key={id}
          class={isWinner({ rank, points }) ? 'leads' : undefined}
          leading={ranked && <b>{rank}</b>}
          face={face}
          name={name}
        >
          {gained > 0 && <small dir="ltr">{`+${gained}`}</small>}
          <b>{points}</b>
        </PlayerTile>
      ))}
    </ul>
  );
}

export function Goal({ built, goal }: { built: number; goal: number }): JSX.Element {
  return (
    <div class="party-goal">
      <p>{goalLine({ built, goal })}</p>
      <Meter share={built / Math.max(1, goal)} />
    </div>
  );
}

export function goalLine({ built, goal }: { built: number; goal: number }): string {
  return built > goal
    ? t`We have built ${built}, and passed our goal of ${goal}!`
    : t`We have built ${built} of ${goal}`;
}

/** It names all who tie for first, and counts those for whom the board has no room. */
export function endingLine(props: BoardProps): string {
  const { board } = props;
  if (board.scoring === 'together') {
    return board.built > 0 && board.built >= board.goal
      ? t`We reached our goal!`
      : t`Well played, everyone!`;
  }
  const winners = entriesOf(props).filter(isWinner);
  if (winners.length === 0) return t`Well played, everyone!`;
  const names = winners.map(({ name }) => isolated(name));
  const others = board.scoring === 'race' ? (board.moreFirst ?? 0) : 0;
  if (others > 0) names.push(plural(others, { one: '# other', other: '# others' }));
  return t`Well done, ${{ names: formatListWithAnd(names) }}!`;
}

/** For a player's own screen. In a tie too large to name, each winner is told that they are one. */
export function ownEndingLine(props: BoardProps, points: number | undefined): string {
  const { board } = props;
  const isInTie =
    board.scoring === 'race' && board.moreFirst && board.leaders[0]?.points === points;
  return isInTie ? t`You share first place!` : endingLine(props);
}
