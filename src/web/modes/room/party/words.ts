import { msg, plural, t } from '@lingui/core/macro';
import type { Identity, RoomView } from '../../../../protocol/room.js';
import { say } from '../../../platform/i18n.js';
import { lookName } from '../../../ui/look-name.js';
import { lookOf } from '../parts/wording.js';

export { lookOf };

const TEAM_NAMES = [msg`Suns`, msg`Moons`, msg`Clovers`, msg`Rockets`, msg`Apples`, msg`Rainbows`];
const TEAM_EMBLEMS = ['🌞', '🌙', '🍀', '🚀', '🍎', '🌈'];

export type Person = Pick<Identity, 'seat' | 'name' | 'look'>;

/** A generated name is worded in each viewer's own language. */
export function nameOf(person: Person): string {
  return person.name ?? lookName(lookOf(person));
}

/** Whoever has a seat, or had it until they left. */
export function personAt({ players, departed }: RoomView, seat: number): Person {
  return (
    [...players, ...departed].find((other) => other.seat === seat) ?? {
      seat,
      name: null,
      look: null,
    }
  );
}

export function teamEmblem(team: number): string {
  return TEAM_EMBLEMS[team - 1] ?? '';
}

export function teamName(team: number): string {
  const name = TEAM_NAMES[team - 1];
  return name ? say(name) : String(team);
}

export function wrongCallsLine(calls: number): string {
  return t({
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-template-expression -- The macro needs it.
    message: `${plural(calls, { one: '# wrong call', other: '# wrong calls' })}`,
    context: 'party',
  });
}

/** The tally while the race is on. */
export function builtSoFarLine(built: number): string {
  return plural(built, { 0: 'Everyone is building…', other: '# built it' });
}

/** The tally once the round has ended. */
export function builtLine(built: number): string {
  return plural(built, { 0: 'That was a tough one!', other: '# built it!' });
}

export function pointsLine(points: number): string {
  return plural(points, { one: '# point', other: '# points' });
}

export function playersLine(players: number): string {
  return plural(players, { one: '# player', other: '# players' });
}
