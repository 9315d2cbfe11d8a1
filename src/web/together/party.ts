import type { Card, Level } from '../../cards/card.js';
import type { Handicap } from '../../match/setup.js';
import { DEFAULT_SET, type SetName } from '../../rules/kumi.js';
import { slot } from '../app/storage.js';
import type { Plan } from '../local/plan.js';
import { usableName } from './name-field.js';

/** Each is also the route that plays it. */
export const WAYS = ['together', 'turns'] as const;

export type Way = (typeof WAYS)[number];

export interface Person {
  /** As typed. */
  readonly name: string;
  readonly handicap: Handicap;
}

/** The choices of the set-up screen, which it remembers. */
export interface Party {
  readonly count: number;
  /** By seat. Those beyond `count` are kept for the next time. */
  readonly people: Readonly<Record<number, Person>>;
  readonly set: SetName;
  readonly level: Level | 'mixed';
  /** Until it is chosen, the device decides. */
  readonly way?: Way;
}

const FIRST: Party = { count: 2, people: {}, set: DEFAULT_SET, level: 'easy' };
const stored = slot<Party>('party', 1);

export function readParty(): Party {
  return stored.read() ?? FIRST;
}

export function changeParty(change: Partial<Party>): Party {
  return stored.update((before = FIRST) => ({ ...before, ...change }));
}

export function seatsOf({ count }: Party): number[] {
  return Array.from({ length: count }, (_, i) => i + 1);
}

export function personAt({ people }: Party, seat: number): Person {
  return people[seat] ?? { name: '', handicap: {} };
}

export function planFor(party: Party, own?: { set: SetName; cards: readonly Card[] }): Plan {
  const seats = seatsOf(party);
  return {
    set: own?.set ?? party.set,
    level: party.level,
    seats: seats.map((seat) => ({ seat, bot: null, handicap: personAt(party, seat).handicap })),
    names: Object.fromEntries(seats.map((seat) => [seat, usableName(personAt(party, seat).name)])),
    ...(own && { deck: own.cards }),
  };
}
