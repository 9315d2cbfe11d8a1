import { plural, t } from '@lingui/core/macro';
import type { Identity, RoomView } from '../../../../protocol/room.js';
import type { PlayProps } from './props.js';

export { pointsLine, teamEmblem, teamName, wrongCallsLine } from '../../../reports/words.js';
export { lookOf, nameOf } from '../../../ui/look-name.js';

export type Person = Pick<Identity, 'seat' | 'name' | 'look'>;

/**
 * Whoever has a seat, or had it. A removed player goes by their generated name, since the window of
 * a host who plays is told the typed one, and may be on the projector.
 */
export function personAt({ players, departed }: RoomView, seat: number): Person {
  const gone = departed.find((other) => other.seat === seat);
  return (
    players.find((other) => other.seat === seat) ??
    (gone?.reason === 'left' ? gone : { seat, name: null, look: gone?.look ?? null })
  );
}

/** The tally while the race is on. */
export function builtSoFarLine(built: number): string {
  return plural(built, { 0: 'Everyone is building…', other: '# built it' });
}

/** The tally once the round has ended, or why the round does not count. */
export function outcomeLine({ party, table }: Pick<PlayProps, 'party' | 'table'>): string {
  const { result } = table.view.value;
  if (result?.winner === null && result.reason === 'restart')
    return table.voidHeadline(result.round) ?? t`No winner: the server restarted or froze`;
  const { built } = party.tally;
  return plural(built, { 0: 'That was a tough one!', other: '# built it!' });
}

export function playersLine(players: number): string {
  return plural(players, { one: '# player', other: '# players' });
}
