import type { Match } from '../../../match/match.js';
import { LAST_PARTY_SEAT, PARTY_LIMITS } from '../../../match/party.js';
import { CLASS_LIMITS } from '../../../protocol/class.js';
import { defaultLook, FACE_IDS, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { PARTY_DEFAULTS, PRESENTER } from '../../../protocol/party.js';
import type { Identity } from '../../../protocol/room.js';
import { hashOf } from '../../base/secret.js';
import { removedIn } from '../../room/bars.js';
import { EMPTY_ROSTER, seated, type Member, type Roster } from '../../room/roster.js';

type Wearer = Pick<Identity, 'look'>;

/** Every face in every colour: more than a party has players. */
const LOOKS = Array.from({ length: FACE_IDS.length * SEAT_COLOUR_IDS.length }, (_, i) =>
  defaultLook(i + 1),
);

/** A new party, whose host only presents. */
export function partyRoster(hash: string, look: Look | null): Roster {
  const settings = { ...EMPTY_ROSTER.settings, ...PARTY_DEFAULTS };
  const host = { seat: PRESENTER, bot: null, name: null, look, hash };
  return seated({ ...EMPTY_ROSTER, party: true, settings }, host);
}

/** The same for every round of one party. It opens nothing. */
export function reportIdOf({ seed }: Match): string {
  return hashOf(seed).slice(0, 16);
}

/** A room of four as a party. Its bots go, and its host plays on. */
export function asParty(roster: Roster): Roster {
  const settings = { ...roster.settings, ...PARTY_DEFAULTS, hostPlays: true };
  const members: Member[] = [];
  for (const member of roster.members.filter(({ bot }) => !bot)) {
    members.push({
      ...member,
      look: freeLook(members, [], member.look ?? defaultLook(member.seat)),
    });
  }
  let lastSeat = Math.max(...members.map(({ seat }) => seat));
  // A room of four gives a seat and a face out again. In a party, those tell people apart.
  const bars = roster.bars.filter(({ reason }) => reason !== 'removed');
  for (const bar of removedIn(roster)) {
    const look = freeLook(members, bars, bar.look ?? defaultLook(bar.seat));
    bars.push({ ...bar, seat: ++lastSeat, look });
  }
  return { ...roster, party: true, settings, members, bars, lastSeat };
}

/** Those who have gone from this party, or are kept out of the room. */
export function formerIn(roster: Roster): Identity[] {
  return [...roster.departed, ...removedIn(roster)];
}

/** The seats that have no place. A row from before `unplaced` has only its leavers to go by. */
export function unplacedIn({ unplaced, departed }: Roster): readonly number[] {
  return unplaced ?? departed.filter(({ reason }) => reason === 'removed').map(({ seat }) => seat);
}

export function playersOf({ members }: Roster): Member[] {
  return members.filter(({ seat }) => seat !== PRESENTER);
}

/** A number that this room has never given out, or `undefined` if the party is full. */
export function nextSeat(roster: Roster): number | undefined {
  if (playersOf(roster).length >= PARTY_LIMITS.players.max) return undefined;
  // A row from before `lastSeat` has only its seats to go by.
  const seats = [...roster.members, ...roster.departed].map(({ seat }) => seat);
  const seat = Math.max(roster.lastSeat ?? 0, ...seats) + 1;
  return seat <= LAST_PARTY_SEAT ? seat : undefined;
}

/** A typed name is kept while typed names are off, and shown only if the host gave it. */
export function shownName(
  { settings }: Roster,
  { name, renamed }: Pick<Member, 'name' | 'renamed'>,
): string | null {
  return settings.names === 'typed' || renamed ? name : null;
}

/** Names whoever has or had this seat, in every list that holds them. */
export function named(
  roster: Roster,
  seat: number,
  change: Pick<Member, 'name' | 'renamed'>,
): Roster {
  const isSeated = roster.members.some((member) => member.seat === seat);
  const apply = <T extends Identity>(people: readonly T[], isWanted: boolean): readonly T[] =>
    isWanted ? people.map((one) => (one.seat === seat ? { ...one, ...change } : one)) : people;
  return {
    ...roster,
    members: apply(roster.members, isSeated),
    departed: apply(roster.departed, !isSeated),
    bars: apply(roster.bars, !isSeated),
    returning: apply(roster.returning, !isSeated),
    renames: (roster.renames ?? 0) + 1,
  };
}

/** Whether someone has this look. It is also a player's generated name, so no two may share one. */
export function isWorn(people: readonly Wearer[], look: Look): boolean {
  return people.some((other) => other.look && keyOf(other.look) === keyOf(look));
}

/** The wanted look, or else its face in another colour, or else any. If possible not a leaver's. */
export function freeLook(
  members: readonly Wearer[],
  departed: readonly Wearer[],
  wanted: Look | null | undefined,
): Look {
  const line = wanted
    ? [wanted, ...LOOKS.filter(({ face }) => face === wanted.face), ...LOOKS]
    : LOOKS;
  const firstFree = (people: readonly Wearer[]): Look | undefined => {
    const worn = new Set(people.map(({ look }) => look && keyOf(look)));
    return line.find((look) => !worn.has(keyOf(look)));
  };
  const look = firstFree([...members, ...departed]) ?? firstFree(members);
  if (!look) throw new Error('there are more players than looks');
  return look;
}

/** In a class's party. That leaves a look for each pupil, one for the host, and one to change into. */
export const MOST_GUESTS = LOOKS.length - CLASS_LIMITS.pupils - 2;

function keyOf({ face, colour }: Look): string {
  return `${colour} ${face}`;
}
