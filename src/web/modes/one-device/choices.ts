import type { CardChoice } from '../../../cards/deal.js';
import type { Handicap } from '../../../match/setup.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import type { StoredDeviceChoices } from '../../data/stored-choices.js';
import { slot } from '../../platform/storage.js';
import type { Plan } from '../../play/local/plan.js';
import { sourceOf } from '../../play/set-up/source.js';
import { usableName } from '../../ui/fields/name-field.js';

/** How people share the device: all at once, or passing it round. Each is also its route. */
export const DEVICE_SHARINGS = ['together', 'turns'] as const;

export type DeviceSharing = (typeof DEVICE_SHARINGS)[number];

export interface Person {
  /** As typed. */
  readonly name: string;
  readonly handicap: Handicap;
  readonly look?: Look;
}

/** The choices of the set-up screen, which it remembers. */
export interface DeviceChoices extends CardChoice {
  readonly count: number;
  /** By seat. Those beyond `count` are kept for the next time. */
  readonly people: Readonly<Record<number, Person>>;
  /** Absent until the players choose. The default depends on the screen's size and on touch. */
  readonly way?: DeviceSharing;
  readonly waitForAll?: boolean;
}

const FIRST: DeviceChoices = { count: 2, people: {}, set: DEFAULT_SET, level: 'easy' };
// The key has nothing to do with the party mode. It stays because released versions stored it.
const stored = slot<StoredDeviceChoices>('party', 1);

export function readChoices(): DeviceChoices {
  return stored.read() ?? FIRST;
}

export function changeChoices(change: Partial<DeviceChoices>): DeviceChoices {
  return stored.update((before = FIRST) => ({ ...before, ...change }));
}

export function seatsOf({ count }: DeviceChoices): number[] {
  return Array.from({ length: count }, (_, i) => i + 1);
}

export function personAt({ people }: DeviceChoices, seat: number): Required<Person> {
  return { name: '', handicap: {}, look: defaultLook(seat), ...people[seat] };
}

export function planFor(choices: DeviceChoices, sharing: DeviceSharing): Plan {
  const seats = seatsOf(choices);
  return {
    ...sourceOf(choices),
    ...(sharing === 'turns' ? { way: sharing } : { waitForAll: choices.waitForAll }),
    looks: Object.fromEntries(seats.map((seat) => [seat, personAt(choices, seat).look])),
    seats: seats.map((seat) => ({ seat, bot: null, handicap: personAt(choices, seat).handicap })),
    names: Object.fromEntries(
      seats.map((seat) => [seat, usableName(personAt(choices, seat).name)]),
    ),
  };
}
