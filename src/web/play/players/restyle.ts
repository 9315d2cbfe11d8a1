import { nameFault } from '../../../protocol/name.js';
import { changePlayer, players, type Player } from '../../data/players/players.js';
import { isWorn } from './roster.js';
import { usableName } from '../../ui/fields/name-field.js';
import { keptName } from '../room/kept-name.js';
import type { Person } from './person-fields.js';

/** Takes a form's name and look, but not a name that is too long or another player's look. */
export function restyle(player: Player, typed: Person): void {
  const name = nameFault(typed.name) === 'name-too-long' ? player.name : usableName(typed.name);
  // Rooms follow the new name.
  if (name !== player.name) keptName.of(player.id).remove();
  changePlayer(player.id, { name, ...(!isWorn(typed.look, players.peek()) && typed.look) });
}
