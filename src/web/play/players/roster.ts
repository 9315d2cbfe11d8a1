// Adding and removing players (H1, H4).
import { FACE_IDS, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { freshId } from '../../platform/fresh.js';
import { ownerOf } from '../../platform/owners.js';
import { eraseKeys, storedKeys } from '../../platform/storage.js';
import { fillPreferences, prefer, preferences, preferencesOf } from '../../data/preferences.js';
import {
  changePlayer,
  players,
  presentId,
  profile,
  type Player,
} from '../../data/players/players.js';
import { notePlay, switchPlayer } from '../../data/players/presence.js';

export const MOST_PLAYERS = 30;

/** The face that fewest wear, in the colour that fewest wear. No two players get the same pair. */
export function freeLook(others: readonly Player[] = players.value): Look {
  const wearers = (part: Partial<Look>): number =>
    others.filter(({ look }) => look.face === part.face || look.colour === part.colour).length;
  const least = <T>(all: readonly T[], count: (one: T) => number): T =>
    all.reduce((best, one) => (count(one) < count(best) ? one : best));
  const face = least(FACE_IDS, (face) => wearers({ face }));
  const colour = least(SEAT_COLOUR_IDS, (colour) =>
    isWorn({ face, colour }, others) ? Infinity : wearers({ colour }),
  );
  return { face, colour };
}

export function isWorn({ face, colour }: Look, others: readonly Player[]): boolean {
  return others.some(({ look }) => look.face === face && look.colour === colour);
}

/** Unless they bring their own language, they start in the one on screen. `null` if the device is full. */
export function addPlayer({ name, look }: Omit<Player, 'id'>, speaksOwn = false): Player | null {
  const all = players.peek();
  if (all.length >= MOST_PLAYERS) return null;
  // A lone player may have stored no profile yet, and from now on is known by one.
  if (all.length === 1) for (const lone of all) changePlayer(lone.id, lone.look);
  const order = 1 + Math.max(...all.map(({ id }) => profile.of(id).read()?.order ?? 0));
  const id = freshId();
  changePlayer(id, { ...look, name, order });
  const { language } = preferencesOf(presentId.peek());
  if (language && !speaksOwn) fillPreferences(id, { language });
  notePlay();
  return { id, name, look };
}

/** Erases all that is theirs, damaged values too. The last player stays. */
export function removePlayer(id: string): void {
  const heir = players.peek().find((player) => player.id !== id);
  if (!heir) return;
  // Releases kept the device's settings among the first player's.
  const { theme, sound } = preferences.peek();
  prefer({ theme, sound });
  if (id === presentId.peek()) switchPlayer(heir.id);
  eraseValuesOf(id);
}

export function eraseValuesOf(id: string): void {
  eraseKeys(storedKeys().filter((key) => ownerOf(key) === id));
}
