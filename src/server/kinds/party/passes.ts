// Steps by which a pass gets its pupil's seat, and a class's key the host's (K6).
import { removedIn, unbarred } from '../../room/bars.js';
import type { Ticket } from '../../room/connections.js';
import { inform, inMatch, isRefusal, type Draft } from '../../room/draft.js';
import type { Room } from '../../room/room.js';
import { amended, holderOf, memberAt, type Member } from '../../room/roster.js';
import { moveSeat } from '../../room/seating.js';
import type { Roll, StoredPupil } from '../../store/shapes.js';
import { unlinkDevice } from './device.js';
import { hasSeated, pupilAt, pupilsIn, pupilWith, withPupil } from './pupils.js';
import { formerIn, freeLook, isWorn, playersOf } from './roster.js';
import { handicapFor, leaveParty, newcomerRefusal, sitInParty } from './seating.js';

/** Gives the draft in which the secret of a visitor with a pass has all that is that pupil's. */
export function recognisePupil(draft: Draft, ticket: Ticket): Draft {
  const { roster } = draft;
  const { hash, as, transfer, retry } = ticket;
  const pupil = pupilWith(roster, ticket);
  if (!pupil || hash === null || as || transfer) return draft;
  const own = holderOf(roster, hash);
  // The teacher may have tried a pass on her own device.
  if (own && (own.seat === pupil.seat || own.seat === roster.host)) return draft;
  const bar = roster.bars.find((other) => other.hash === hash);
  // A tab that reconnects by itself changes no seat, or two devices would take turns for ever.
  if (bar?.reason === 'removed' || (retry && (own ?? bar))) return draft;

  const removal = removedIn(roster).find(({ seat }) => seat === pupil.seat);
  if (removal) {
    const bars = [...unbarred(roster, hash).bars, { ...removal, hash }];
    return { ...draft, roster: { ...roster, bars } };
  }
  if (own && pupil.seat === undefined && !pupilAt(roster, own.seat)) {
    return adopt(draft, own, pupil);
  }
  // The secret stays, so its older connection is replaced, and not told that it has left.
  const freed = own ? { ...leaveParty(draft, own), effects: draft.effects } : draft;
  const held = memberAt(freed.roster, pupil.seat ?? null);
  if (held) return moveSeat(freed, held.seat, hash);
  if (newcomerRefusal(freed, ticket, pupil)) return draft;
  const { returning } = freed.roster;
  const cleared = { ...freed, roster: { ...unbarred(freed.roster, hash), returning } };
  const outcome = sitInParty(cleared, ticket, pupil);
  return isRefusal(outcome) ? draft : outcome;
}

/** A guest turns out to be a pupil, and keeps the seat with its points. */
function adopt(draft: Draft, { seat }: Member, pupil: StoredPupil): Draft {
  const handicap = handicapFor(draft.roster, pupil.handicap);
  const worn = amended(withPupil(draft.roster, pupil, { seat }), seat, {
    look: pupil.look,
    handicap,
  });
  const adopted = { ...draft, roster: { ...worn, renames: (worn.renames ?? 0) + 1 } };
  return inMatch(draft) ? inform(adopted, { type: 'handicap', seat, handicap }) : adopted;
}

/**
 * Brings a room up to date with its class. `teacher` is the hash of a secret that comes from this
 * roll's key, and gets the host's seat. Gives `undefined` if the room has closed.
 */
export function followRoll(room: Room, roll: Roll, teacher?: string): Promise<null | undefined> {
  return room.run(async (at) => {
    const { roster } = room.state;
    const isNews = roll.version > (roster.class?.version ?? Infinity);
    const erased = new Set(pupilsIn(roster).map(({ number }) => number));
    for (const { number } of roll.pupils) erased.delete(number);
    // The erasing has deleted such a room, unless the pupil sat down just as it was made (K8).
    if (isNews && hasSeated(roster, erased)) {
      await room.services.store.delete(room.id);
      room.close('deleted');
      return null;
    }
    if (isNews) await room.apply(at, (draft) => withRoll(draft, roll));
    if (teacher && room.state.roster.class?.key === roll.key) {
      await room.apply(at, (draft) => seatTeacher(draft, teacher), true);
      // Her coming keeps the party on offer, even if it has changed nothing.
      await room.writer.save();
    }
    return null;
  });
}

/** Gives the host's seat to the secret that comes from the class's key. */
function seatTeacher(draft: Draft, hash: string): Draft {
  const { host } = draft.roster;
  return host === null || holderOf(draft.roster, hash) ? draft : cutOff(draft, host, hash);
}

/** Takes in an edit of the class. What a replaced pass or key gave is taken away. */
function withRoll(before: Draft, roll: Roll): Draft {
  const was = before.roster.class;
  const known = new Map(pupilsIn(before.roster).map((pupil) => [pupil.number, pupil]));
  const pupils = roll.pupils.map((pupil) => {
    const earlier = known.get(pupil.number);
    return earlier ? { ...earlier, pass: pupil.pass } : pupil;
  });
  let draft: Draft = { ...before, roster: { ...before.roster, class: { ...roll, pupils } } };
  for (const { number, seat, pass } of pupils) {
    if (seat !== undefined && pass !== known.get(number)?.pass) draft = revoke(draft, seat);
  }
  const { host } = draft.roster;
  if (roll.key !== was?.key && host !== null) draft = revoke(unlinkDevice(draft), host);
  return withoutImpostors(draft);
}

/** The seat stays, with its points, for the new pass or key. No secret opens it until then. */
function revoke(draft: Draft, seat: number): Draft {
  const { roster, context } = draft;
  const hash = context.chance.secret();
  const bars = roster.bars.map((bar) =>
    bar.seat === seat && bar.reason === 'removed' ? { ...bar, hash } : bar,
  );
  const returning = roster.returning.map((one) => (one.seat === seat ? { ...one, hash } : one));
  return cutOff({ ...draft, roster: { ...roster, bars, returning } }, seat, hash);
}

function cutOff(draft: Draft, seat: number, hash: string): Draft {
  return inform(moveSeat(draft, seat, hash), { type: 'disconnect', seat });
}

/** A pupil who has just been added may have been given a look that a guest is wearing. */
function withoutImpostors(draft: Draft): Draft {
  let { roster } = draft;
  const pupils = pupilsIn(roster);
  for (const { seat, look } of playersOf(roster)) {
    if (!look || pupilAt(roster, seat) || !isWorn(pupils, look)) continue;
    const other = freeLook([...roster.members, ...pupils], formerIn(roster), look);
    roster = { ...amended(roster, seat, { look: other }), renames: (roster.renames ?? 0) + 1 };
  }
  return { ...draft, roster };
}
