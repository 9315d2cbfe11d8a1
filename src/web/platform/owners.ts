// The one place that decides whose a stored value is. A mode asks for `slot('laps')`, and gets the
// present player's.

/** A device's first player has the plain keys, so all that a release stored is theirs as it lies. */
export const FIRST_PLAYER = 'first';

/** Each player has their own of these, and of any name that goes on with a dot (H1). */
const PERSONAL = [
  'profile',
  'preferences',
  'progress',
  'laps',
  'seen',
  'help',
  'coach',
  'shortcuts',
  'bot-choices',
  'solo',
  'matches',
  'match',
  'rounds',
  'turns',
  'rooms',
  'race',
  'room-name',
  'challenge-name',
  'passes',
  'homework',
];

let owner = FIRST_PLAYER;

function isPersonal(name: string): boolean {
  return PERSONAL.includes(name.split('.')[0] ?? '');
}

/** The key of a player's value, or of the device's if the name is not personal. */
export function storageKey(name: string, player = owner): string {
  return player !== FIRST_PLAYER && isPersonal(name) ? `kumi.@${player}.${name}` : `kumi.${name}`;
}

/** The player whose key it is. The device's keys, and other programs', have none. */
export function ownerOf(key: string): string | undefined {
  const [, player = FIRST_PLAYER, name = ''] = /^kumi\.(?:@(\w+)\.)?(.*)/.exec(key) ?? [];
  return isPersonal(name) ? player : undefined;
}

/** Only while no screen that saves is open, since one saves as it closes. */
export function setOwner(player: string): void {
  owner = player;
}

/** Reads or records for any player. The action must not wait for anything. */
export function asPlayer<T>(player: string, action: () => T): T {
  const before = owner;
  owner = player;
  try {
    return action();
  } finally {
    owner = before;
  }
}
