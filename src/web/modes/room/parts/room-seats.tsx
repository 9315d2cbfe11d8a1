import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { Seat } from '../../../play/table/seats.js';
import { SeatReaction } from './reactions.js';
import { Wins } from './players.js';
import type { MatchProps } from './props.js';
import './room-seats.css';

type RoomSeatsProps = MatchProps & { extra?: (seat: number) => ComponentChildren };

/** The table's seats with their reactions and, once the match is won, the tally. */
export function RoomSeats({ visit, room, table, extra }: RoomSeatsProps): JSX.Element {
  const { seats, phase } = table.view.value;
  return (
    <ul class="seats room-seats" aria-label={t`Players`}>
      {seats.map((seat) => {
        // A won match still lists those who have left, and their seat may be someone else's now.
        const player = room.players.find((other) => other.seat === seat.seat && other.playing);
        const tallied = phase === 'over' && player;
        return (
          <Seat key={seat.seat} table={table} seat={tallied ? { ...seat, aside: false } : seat}>
            {player && <SeatReaction visit={visit} seat={seat.seat} />}
            {tallied && <Wins wins={player.wins} />}
            {extra?.(seat.seat)}
          </Seat>
        );
      })}
    </ul>
  );
}
