import type { Identity, RoomView } from '../../../../protocol/room.js';
import { partyText } from '../../../../text/party/index.js';
import { words } from '../../../platform/words.js';
import { lookName } from '../../../ui/look-name.js';
import { lookOf } from '../parts/wording.js';

export { lookOf };

export const partyWords = words(partyText);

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
  return partyWords.value.teams[team - 1] ?? String(team);
}
