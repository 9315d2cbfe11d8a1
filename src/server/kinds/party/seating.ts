// Steps that give a party's seats out, and take them back.
import { attendanceOf } from '../../../match/party-attendance.js';
import { attendeesIn } from '../../../match/party-score.js';
import { PARTY_LIMITS } from '../../../match/party.js';
import { leavesTime, MAX_SEATS, type Handicap, type SeatSetup } from '../../../match/setup.js';
import type { EntryRefusalReason } from '../../../protocol/message.js';
import { partySettings, PRESENTER } from '../../../protocol/party.js';
import { returningAs } from '../../room/bars.js';
import { watchersIn, type Ticket } from '../../room/connections.js';
import {
  inform,
  isRefusal,
  toLobby,
  withEffect,
  type Draft,
  type Outcome,
} from '../../room/draft.js';
import { freeName } from '../../room/names.js';
import {
  amended,
  identityOf,
  memberAt,
  seated,
  type Member,
  type Roster,
} from '../../room/roster.js';
import { unseat } from '../../room/seating.js';
import type { StoredPupil } from '../../store/shapes.js';
import { pupilAt, pupilsIn, withPupil } from './pupils.js';
import { asParty, formerIn, freeLook, MOST_GUESTS, nextSeat, playersOf } from './roster.js';
import { teamFor } from './teams.js';

/** How many rooms of four a party counts for, toward the server's capacity. */
export function sizeOf(roster: Roster): number {
  return Math.max(1, Math.ceil(playersOf(roster).length / MAX_SEATS));
}

/** Why a party cannot take one more player, or `null` if it can. */
export function newcomerRefusal(
  { roster, context }: Draft,
  ticket: Ticket,
  pupil = returningPupil(roster, ticket),
): EntryRefusalReason | null {
  if (seatFor(roster, ticket, pupil) === undefined) return 'party-full';
  const grows = playersOf(roster).length >= sizeOf(roster) * MAX_SEATS;
  return grows && !context.findSpace() ? 'server-full' : null;
}

/** A latecomer plays at once, on the present card (P5). Someone let back has all that they had. */
export function sitInParty(
  draft: Draft,
  ticket: Ticket,
  pupil = returningPupil(draft.roster, ticket),
): Outcome {
  const { roster: before, match } = draft;
  const seat = seatFor(before, ticket, pupil);
  if (seat === undefined) return { reason: 'no-free-seat' };
  const earlier = pupil
    ? before.returning.find((one) => one.seat === seat)
    : returningAs(before, ticket.hash);
  const returning = before.returning.filter((one) => one !== earlier);
  const departed = before.departed.filter((departure) => departure.seat !== seat);
  const hasPlayed = departed.length < before.departed.length;
  // A typed name is not even stored unless the host allows typing.
  const typed = before.settings.names === 'typed' ? ticket.name : null;
  const wanted = earlier ? earlier.name : typed;
  const wearers = [...before.members, ...pupilsIn(before)];
  const team = earlier?.team ?? match?.leavers.find((one) => one.seat === seat)?.team;
  const member = {
    seat,
    bot: null,
    hash: ticket.hash,
    name: wanted && freeName(before, wanted, seat),
    look:
      pupil?.look ?? freeLook(wearers, formerIn({ ...before, departed }), (earlier ?? ticket).look),
    handicap: handicapFor(before, (pupil ?? earlier)?.handicap),
    wins: earlier?.wins ?? 0,
    renamed: earlier?.renamed,
    team: teamFor(draft, hasPlayed ? team : undefined),
    playing: hasPlayed || (match !== null && !match.ending),
  };
  const renames = (before.renames ?? 0) + Number(hasPlayed);
  const known = pupil ? withPupil(before, pupil, { seat }) : before;
  const roster = seated({ ...numbered(known, seat), departed, returning, renames }, member);
  if (!member.playing) return { ...draft, roster };
  const joined = inform({ ...draft, roster }, { type: 'join', setup: setupOf(member) });
  return withUnplaced(inform(joined, { type: 'connect', seat }));
}

/** A handicap from before, less a late start that the time limit has become too short for. */
export function handicapFor({ settings }: Roster, { lock, ...rest }: Handicap = {}): Handicap {
  const { timeLimit } = partySettings(settings);
  return { ...rest, ...(lock && leavesTime({ lock }, timeLimit) && { lock }) };
}

export function leaveParty(draft: Draft, { seat, hash }: Member): Draft {
  if (seat !== draft.roster.host) return withFewerLeavers(unseat(draft, seat, 'left'));
  // Nobody stands in for a party's host (P1), so the seat stays theirs to come back to.
  const close = (ticket: Ticket): boolean => ticket.hash === hash && !ticket.as;
  return withEffect(inform(draft, { type: 'disconnect', seat }), { close, reason: 'left' });
}

/** Turns a room of four into a party, and seats the watchers who came by the code. */
export function makeParty(before: Draft): Draft {
  let draft = toLobby({ ...before, roster: asParty(before.roster) }, null);
  for (const { ticket } of watchersIn(before.roster, before.context.connections)) {
    if (ticket.hash === null) continue;
    const reason = newcomerRefusal(draft, ticket);
    const close = (other: Ticket): boolean => other === ticket;
    const outcome = reason ? withEffect(draft, { close, reason }) : sitInParty(draft, ticket);
    if (isRefusal(outcome)) continue;
    // They typed it for a room of friends. Like the others', it is hidden and kept.
    const seat = outcome.roster.members.find(({ hash }) => hash === ticket.hash)?.seat;
    const name = seat && ticket.name && freeName(outcome.roster, ticket.name, seat);
    draft = name ? { ...outcome, roster: amended(outcome.roster, seat, { name }) } : outcome;
  }
  return draft;
}

/** Moves the host to a player's seat or back to the presenter's, as the settings now say. */
export function reseatHost(draft: Draft): Outcome {
  const { roster } = draft;
  const { hostPlays } = partySettings(roster.settings);
  const host = memberAt(roster, roster.host);
  const seat = hostPlays ? nextSeat(roster) : PRESENTER;
  if (!host || seat === undefined) return { reason: 'no-free-seat' };
  const members = roster.members.filter((member) => member !== host);
  const departed: Roster['departed'] = host.playing
    ? [...roster.departed, { ...identityOf(host), reason: 'left' }]
    : roster.departed;
  const rest = { ...numbered(roster, seat), host: seat, members, departed };
  const { hash, wins } = host;
  const name = host.name && freeName(rest, host.name, seat);
  const wearers = [...members, ...pupilsIn(roster)];
  const look = hostPlays ? freeLook(wearers, formerIn(rest), host.look) : host.look;
  const team = hostPlays ? teamFor({ ...draft, roster: rest }) : undefined;
  return { ...draft, roster: seated(rest, { seat, bot: null, name, look, hash, wins, team }) };
}

/** The report is made without the match, so the row notes whom the board leaves out. */
export function withUnplaced(draft: Draft): Draft {
  const unplaced = draft.match?.leavers.filter(({ removed }) => removed).map(({ seat }) => seat);
  return { ...draft, roster: { ...draft.roster, unplaced } };
}

/** Forgets the leavers who played no card, except the most recent, so that the row stays small. */
export function withFewerLeavers(draft: Draft): Draft {
  const { roster, match, context } = draft;
  const recent = roster.departed.length - PARTY_LIMITS.players.max;
  if (recent <= 0 || !match) return draft;
  const attendees = [...attendeesIn(match.past), ...attendanceOf(match, context.at)];
  const seats = new Set(attendees.map(({ seat }) => seat));
  const departed = roster.departed.filter(({ seat }, i) => i >= recent || seats.has(seat));
  return { ...draft, roster: { ...roster, departed } };
}

export function setupOf({
  seat,
  handicap,
  team,
}: Pick<Member, 'seat' | 'handicap' | 'team'>): SeatSetup {
  return { seat, bot: null, handicap, ...(team !== undefined && { team }) };
}

/** A pupil who has been let back may have no pass with them, if a link gave them their seat. */
function returningPupil(roster: Roster, { hash }: Ticket): StoredPupil | undefined {
  return pupilAt(roster, returningAs(roster, hash)?.seat);
}

/** Their own number if they are a pupil or were removed during this party, or else a new one. */
function seatFor(roster: Roster, { hash }: Ticket, pupil?: StoredPupil): number | undefined {
  const players = playersOf(roster);
  if (players.length >= PARTY_LIMITS.players.max) return undefined;
  if (pupil) return pupil.seat ?? nextSeat(roster);
  const isGuest = ({ seat }: Member): boolean => seat !== roster.host && !pupilAt(roster, seat);
  if (roster.class && players.filter(isGuest).length >= MOST_GUESTS) return undefined;
  const own = returningAs(roster, hash)?.seat;
  const hasPlayed = roster.departed.some((one) => one.seat === own && one.hash === hash);
  return hasPlayed ? own : nextSeat(roster);
}

function numbered(roster: Roster, seat: number): Roster {
  return { ...roster, lastSeat: Math.max(roster.lastSeat ?? 0, seat) };
}
