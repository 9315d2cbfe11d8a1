import type { Match } from '../../match/match.js';
import { LAST_PARTY_SEAT, PARTY_LIMITS } from '../../match/party.js';
import { defaultLook, FACE_IDS, SEAT_COLOUR_IDS, type Look } from '../../protocol/face.js';
import { PARTY_DEFAULTS, partySettings, PRESENTER } from '../../protocol/party.js';
import type { Identity, Settings } from '../../protocol/room.js';
import type { Ticket } from './connections.js';
import { freeName } from './names.js';
import {
  amended,
  EMPTY_ROSTER,
  identityOf,
  memberAt,
  seated,
  type Member,
  type Roster,
} from './roster.js';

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
  return unnamed({ ...roster, party: true, settings, members });
}

export function playersOf({ members }: Roster): Member[] {
  return members.filter(({ seat }) => seat !== PRESENTER);
}

/** Gives `undefined` if the party is full. A leaver's number is kept for the report. */
export function freePartySeat(roster: Roster): number | undefined {
  if (playersOf(roster).length >= PARTY_LIMITS.players.max) return undefined;
  const taken = new Set([...roster.members, ...roster.departed].map(({ seat }) => seat));
  let seat = 1;
  while (taken.has(seat)) seat++;
  return seat <= LAST_PARTY_SEAT ? seat : undefined;
}

/**
 * Forgets the leavers who played no card, except the most recent, so that the stored row stays
 * small.
 */
export function withFewerLeavers(roster: Roster, match: Match | undefined): Roster {
  const recent = roster.departed.length - PARTY_LIMITS.players.max;
  if (recent <= 0) return roster;
  const attendees = match?.past.flatMap(({ attendance = [] }) => attendance) ?? [];
  const seats = new Set(attendees.map(({ seat }) => seat));
  const departed = roster.departed.filter(({ seat }, i) => i >= recent || seats.has(seat));
  return { ...roster, departed };
}

/** A typed name is not even stored unless the host allows typing. */
export function withPlayer(roster: Roster, seat: number, ticket: Ticket): Roster {
  const typed = roster.settings.names === 'typed' ? ticket.name : null;
  return seated(roster, {
    seat,
    bot: null,
    name: typed && freeName(roster, typed, seat),
    look: freeLook(roster.members, roster.departed, ticket.look),
    hash: ticket.hash,
    ...smallestTeam(roster),
  });
}

/** Whether someone has this look. It is also a player's generated name, so no two may share one. */
export function isWorn(people: readonly Identity[], look: Look): boolean {
  return people.some((other) => other.look && keyOf(other.look) === keyOf(look));
}

/** Brings the seats in line with new settings. Gives `null` if the host cannot have a seat. */
export function withSettings(before: Roster, settings: Settings): Roster | null {
  const [was, now] = [partySettings(before.settings), partySettings(settings)];
  let roster: Roster | null = { ...before, settings };
  if (now.hostPlays !== was.hostPlays) roster = withHostSeat(roster, now.hostPlays);
  if (roster && now.names !== was.names && now.names === 'generated') roster = unnamed(roster);
  if (roster && (now.scoring !== was.scoring || now.teams !== was.teams)) roster = inTeams(roster);
  return roster;
}

/** Deals the players out to the teams in turn, or takes their teams away. */
export function inTeams(roster: Roster): Roster {
  const { scoring, teams } = partySettings(roster.settings);
  let dealt = 0;
  const members = roster.members.map((before) => {
    const member = { ...before };
    delete member.team;
    const hasTeam = scoring === 'teams' && member.seat !== PRESENTER;
    return hasTeam ? { ...member, team: (dealt++ % teams) + 1 } : member;
  });
  return { ...roster, members };
}

function withHostSeat(roster: Roster, plays: boolean): Roster | null {
  const host = memberAt(roster, roster.host);
  const seat = plays ? freePartySeat(roster) : PRESENTER;
  if (!host || seat === undefined) return null;
  const rest: Roster = {
    ...roster,
    host: seat,
    members: roster.members.filter((member) => member !== host),
    departed: host.playing
      ? [...roster.departed, { ...identityOf(host), reason: 'left' }]
      : roster.departed,
  };
  const { name, hash, look } = host;
  if (!plays) return seated(rest, { seat, bot: null, name, look, hash });
  return amended(withPlayer(rest, seat, { name, hash, look }), seat, { wins: host.wins });
}

function smallestTeam(roster: Roster): Pick<Member, 'team'> {
  const { scoring, teams } = partySettings(roster.settings);
  if (scoring !== 'teams') return {};
  const sizes = Array.from(
    { length: teams },
    (_, i) => roster.members.filter(({ team }) => team === i + 1).length,
  );
  return { team: sizes.indexOf(Math.min(...sizes)) + 1 };
}

/** Erases every name except those that the host gave. */
function unnamed(roster: Roster): Roster {
  const cleared = <T extends Identity>(person: T): T => ({ ...person, name: null });
  return {
    ...roster,
    members: roster.members.map((member) => (member.renamed ? member : cleared(member))),
    departed: roster.departed.map(cleared),
    bars: roster.bars.map(cleared),
  };
}

/** The wanted look, or else its face in another colour, or else any. If possible not a leaver's. */
function freeLook(
  members: readonly Identity[],
  departed: readonly Identity[],
  wanted: Look | null | undefined,
): Look {
  const line = wanted
    ? [wanted, ...LOOKS.filter(({ face }) => face === wanted.face), ...LOOKS]
    : LOOKS;
  const firstFree = (people: readonly Identity[]): Look | undefined => {
    const worn = new Set(people.map(({ look }) => look && keyOf(look)));
    return line.find((look) => !worn.has(keyOf(look)));
  };
  const look = firstFree([...members, ...departed]) ?? firstFree(members);
  if (!look) throw new Error('there are more players than looks');
  return look;
}

function keyOf({ face, colour }: Look): string {
  return `${colour} ${face}`;
}
