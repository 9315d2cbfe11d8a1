// What a step costs, in words, so that it can be asked about first. `null` where it costs nothing.
import { plural, t } from '@lingui/core/macro';
import { MIN_SEATS } from '../../../../match/setup.js';
import type { View } from '../../../../match/view.js';
import { partySettings } from '../../../../protocol/party.js';
import type { Player, RoomView } from '../../../../protocol/room.js';
import { isolated } from '../../../play/table/names.js';
import { playerName } from './wording.js';

export function removalWarning(
  player: Player,
  room: RoomView,
  view: View | undefined,
  { keepOut, isPartyOn = false }: { keepOut: boolean; isPartyOn?: boolean },
): string | null {
  const name = isolated(playerName(player, room));
  const isRacing = !room.party && hasStake(player, view);
  // A team, or a class with one goal, keeps what its members have earned for it.
  const losesPlace = isPartyOn && keepOut && partySettings(room.settings).scoring === 'race';
  if (player.bot && !isRacing && player.wins === 0) return null;
  return sentences(
    player.bot
      ? t`${name} leaves the room, with any matches won.`
      : keepOut
        ? t`${name} loses the seat, and can’t come back until you allow it.`
        : t`${name} loses the seat, and may join again.`,
    losesPlace && t`Until then their points are off the board.`,
    room.party && keepOut && t`You can let them back in the host’s view.`,
    isRacing &&
      (view && view.seats.length > MIN_SEATS
        ? t`Their cards leave the match.`
        : t`This ends the match for everyone, with no winner.`),
  );
}

/** For a room of four, or of strangers. */
export function leaveWarning(room: RoomView, view: View | undefined): string | null {
  const own = room.players.find(({ seat }) => seat === room.you);
  if (!own) return null;
  const { wins } = own;
  return sentences(
    hasStake(own, view) && t`If you leave, you lose your seat and your cards.`,
    // Strangers' tally ends with their company anyway.
    !room.quick &&
      wins > 0 &&
      t`Leaving wipes your tally of ${plural(wins, { one: '# match', other: '# matches' })} won.`,
  );
}

/** Whether the player is in a match that nobody has won yet. */
function hasStake({ playing }: Player, view: View | undefined): boolean {
  return playing && view?.champion === null;
}

function sentences(...lines: (string | false | undefined)[]): string | null {
  return lines.filter(Boolean).join(' ') || null;
}
