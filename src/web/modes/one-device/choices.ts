import type { CardChoice } from '../../../cards/deal.js';
import { DEFAULT_SET } from '../../../rules/kumi.js';
import type { StoredDeviceChoices } from '../../data/stored-choices.js';
import { slot } from '../../platform/storage.js';
import type { Plan } from '../../play/local/plan.js';
import { sourceOf } from '../../play/set-up/source.js';
import { usableName } from '../../ui/fields/name-field.js';
import { placesOf, type Place, type Seating } from './places.js';

/** How people share the device: all at once, or passing it round. Each is also its route. */
export const DEVICE_SHARINGS = ['together', 'turns'] as const;

export type DeviceSharing = (typeof DEVICE_SHARINGS)[number];

/** The choices of the set-up screen, which it remembers. */
export interface DeviceChoices extends CardChoice, Seating {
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

export function planFor(choices: DeviceChoices, sharing: DeviceSharing): Plan {
  const places = placesOf(choices);
  const bySeat = <T>(valueOf: (place: Place) => T | undefined): Record<number, T> =>
    Object.fromEntries(
      places.flatMap((place) => {
        const value = valueOf(place);
        return value === undefined ? [] : [[place.seat, value]];
      }),
    );
  return {
    ...sourceOf(choices),
    ...(sharing === 'turns' ? { way: sharing } : { waitForAll: choices.waitForAll }),
    seats: places.map(({ seat, handicap }) => ({ seat, bot: null, handicap })),
    players: bySeat(({ player }) => player?.id),
    names: bySeat(({ player, name }) => (name === player?.name ? undefined : usableName(name))),
    looks: bySeat(({ player, look }) => (look === player?.look ? undefined : look)),
  };
}
