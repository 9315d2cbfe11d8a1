import { BOT_SKILLS, type Bot } from '../../../match/bot.js';
import { shuffle, type Random } from '../../../cards/random.js';
import { FACE_IDS, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { EMPTY_ROSTER, freeSeat, seated, type Roster } from '../../room/roster.js';

/** All that a room of strangers takes from a newcomer. None of it is typed (Q2). */
export interface Entrant {
  readonly hash: string;
  readonly look: Look | null;
  /** A bot of their own pace. */
  readonly rival: Bot;
}

/** The rival of someone whose pace is not known. */
export const NEWCOMER: Bot = { bot: 'snail' };

/** A face is also a name. These three may be chosen, but nobody is called them unasked. */
const GIVEN_FACES = FACE_IDS.filter((face) => !['monkey', 'pig', 'cow'].includes(face));

const NOBODY_YET: Roster = {
  ...EMPTY_ROSTER,
  quick: true,
  settings: { ...EMPTY_ROSTER.settings, set: 'classic', fresh: true },
};

/** The usual seconds on a medium card. */
export function paceOf({ bot, pace }: Bot): number {
  return pace ?? BOT_SKILLS[bot].seconds;
}

export function strangersRoster(entrants: readonly Entrant[], random: Random): Roster {
  return entrants.reduce((roster, next) => withEntrant(roster, next, random) ?? roster, NOBODY_YET);
}

/** Gives `null` if every seat is taken. */
export function withEntrant(
  roster: Roster,
  { hash, look, rival }: Entrant,
  random: Random,
): Roster | null {
  const seat = freeSeat(roster);
  if (seat === undefined) return null;
  const taken = [...roster.members, ...roster.departed].map((other) => other.look);
  const own = {
    face: unlike(shuffle(GIVEN_FACES, random), look?.face, (face) =>
      taken.some((other) => other?.face === face),
    ),
    colour: unlike(shuffle(SEAT_COLOUR_IDS, random), look?.colour, (colour) =>
      roster.members.some((other) => other.look?.colour === colour),
    ),
  };
  return seated(roster, { seat, bot: null, name: null, hash, look: own, rival, waiting: true });
}

/** Strangers know one another by their looks alone, so no two have the same face or colour. */
function unlike<T>(all: readonly T[], wanted: T | undefined, isTaken: (one: T) => boolean): T {
  const free = [...(wanted ? [wanted] : []), ...all].find((one) => !isTaken(one));
  if (free === undefined) throw new Error('there are more seats than faces or colours');
  return free;
}
