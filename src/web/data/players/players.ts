import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { defaultLook, isLook, type Look } from '../../../protocol/face.js';
import { FIRST_PLAYER, ownerOf, storageKey } from '../../platform/owners.js';
import { slot, storedKeys, watchStorage } from '../../platform/storage.js';

export interface Player {
  readonly id: string;
  /** Empty if they have given none. */
  readonly name: string;
  readonly look: Look;
}

/** `kumi.profile`, format 1. A player is whoever has one, so no list of them can be damaged. */
interface Profile extends Partial<Look> {
  readonly name?: string;
  /** Rises with each player who is added. */
  readonly order?: number;
}

export const profile = slot<Profile>('profile', 1);

function readProfiles(): (Profile & { id: string })[] {
  const ids = storedKeys().flatMap((key) => {
    const id = ownerOf(key);
    // A damaged profile that has been set aside still stands for its player.
    return id && key.startsWith(storageKey('profile', id)) ? [id] : [];
  });
  return [...new Set(ids.length > 0 ? ids.sort() : [FIRST_PLAYER])]
    .map((id) => ({ ...profile.of(id).read(), id }))
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
}

const profiles = signal<ReturnType<typeof readProfiles>>([{ id: FIRST_PLAYER }]);

/** Reads the players, and again whenever any tab changes them. */
export function watchPlayers(): void {
  profiles.value = readProfiles();
  watchStorage(({ key }) => {
    if (key === null || key.endsWith('.profile')) profiles.value = readProfiles();
  });
}

function playerOf({ id, name = '', face, colour }: Profile & { id: string }): Player {
  const look = { face, colour };
  return { id, name, look: isLook(look) ? look : defaultLook(1) };
}

/** In the order in which they were added. There is always one. */
export const players: ReadonlySignal<readonly Player[]> = computed(() =>
  profiles.value.map(playerOf),
);

/** Set by `presence.ts`. */
export const presentId = signal(FIRST_PLAYER);

const ownProfile = computed(
  () => profiles.value.find(({ id }) => id === presentId.value) ?? { id: presentId.value },
);

/** Who is playing in this tab. */
export const present: ReadonlySignal<Player> = computed(() => playerOf(ownProfile.value));

/** Their face and colour. Until a lone player chooses, it is `null` and they wear their seat's. */
export const ownLook: ReadonlySignal<Look | null> = computed(() =>
  isLook(ownProfile.value) ? present.value.look : null,
);

export function isPlayer(id: string | null | undefined): id is string {
  return players.value.some((player) => player.id === id);
}

export function changePlayer(id: string, change: Profile): void {
  profile.of(id).update((before) => ({ ...before, ...change }));
  profiles.value = readProfiles();
}

export function chooseLook({ face, colour }: Look): void {
  changePlayer(presentId.peek(), { face, colour });
}
