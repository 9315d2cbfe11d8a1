import { isLook } from '../../../protocol/face.js';
import { players, type Player } from '../../data/players/players.js';
import { switchPlayer } from '../../data/players/presence.js';
import { addPlayer, freeLook, isWorn, removePlayer } from './roster.js';
import type { Contents } from '../../data/progress/file.js';
import { importContents, type Imported } from '../../data/progress/import.js';
import { adoptTraits } from './traits.js';

/** Adds a file to a player, or with `null` to a new one, who is then the present player. */
export async function importPlayer(contents: Contents, into: Player | null): Promise<Imported> {
  const wish = contents.player?.look;
  const look = isLook(wish) && !isWorn(wish, players.peek()) ? wish : freeLook();
  const player = into ?? addPlayer({ name: '', look }, contents.player !== undefined);
  if (!player) return { fault: 'too-large' };
  const result = await importContents(contents, player.id);
  if ('fault' in result) {
    if (!into) removePlayer(player.id);
    return result;
  }
  if (contents.player) adoptTraits(player, contents.player);
  if (!into) switchPlayer(player.id);
  return result;
}
