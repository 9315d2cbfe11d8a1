// What travels with a player's progress in a file: who they are, and how they play (H4).
import { isLook } from '../../../protocol/face.js';
import { LANGUAGES } from '../../../text/language.js';
import { changePlayer, players, profile, type Player } from '../../data/players/players.js';
import { isWorn } from './roster.js';
import { fillPreferences, preferencesOf } from '../../data/preferences.js';
import type { Contents } from '../../data/progress/file.js';
import type { FilePlayer } from '../../data/progress/player-schema.js';
import { isEmpty } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import { asPlayer } from '../../platform/owners.js';
import { usableName } from '../../ui/fields/name-field.js';
import { laps } from '../local/pace.js';
import { chooseHandicap, handicapOf } from './handicap.js';

export function traitsOf({ id, name, look }: Player): FilePlayer {
  const { language, marks, readAloud, letterKeys } = preferencesOf(id);
  return {
    name,
    look: isLook(profile.of(id).read()) ? look : null,
    preferences: { language, marks, readAloud, letterKeys },
    handicap: handicapOf(id),
    laps: [...(laps.of(id).read() ?? [])],
  };
}

/** Fills in what a player has not chosen, and their pace if they have none. Nothing is replaced. */
export function adoptTraits(player: Player, from: FilePlayer): void {
  const { id } = player;
  const own = traitsOf(player);
  const name = own.name || usableName(from.name);
  const isFree = isLook(from.look) && !isWorn(from.look, players.peek());
  const look = !own.look && isFree && isLook(from.look) ? from.look : null;
  if (name !== own.name || look) changePlayer(id, { name, ...look });
  const language = LANGUAGES.find((known) => known === from.preferences.language);
  fillPreferences(id, { ...from.preferences, language });
  if (!Object.values(own.handicap).some(Boolean) && Object.values(from.handicap).some(Boolean)) {
    chooseHandicap(id, from.handicap);
  }
  if (own.laps.length === 0 && from.laps.length > 0) asPlayer(id, () => laps.write(from.laps));
}

/** Whether the file has this player's name, or with no names their look, or games that they have too. */
export function isAbout({ player: about, progress }: Contents, player: Player): boolean {
  const name = usableName(about?.name ?? '');
  if (name && player.name) return name === player.name;
  const { tallies } = readProgress(player.id);
  if (Object.keys(progress.tallies).some((browser) => browser in tallies)) return true;
  return !name && !player.name && isLook(about?.look) && isWorn(about.look, [player]);
}

/** Progress cannot be taken apart again, so a file that may be someone else's is asked about. */
export function mayBeAnothers(contents: Contents, player: Player): boolean {
  if (isEmpty(contents.progress) || isAbout(contents, player)) return false;
  if (players.peek().length > 1) return true;
  const about = contents.player;
  if (!about?.name && !about?.look) return false;
  return Boolean(about.name && player.name) || !isEmpty(readProgress(player.id));
}
