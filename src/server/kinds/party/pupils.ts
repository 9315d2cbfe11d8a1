// Who is who in a class's party (K6). A pupil has one seat number for as long as the room lasts,
// whichever secret holds it, so all that the roster keeps by seat is theirs.
import type { Handicap } from '../../../match/setup.js';
import type { Ticket } from '../../room/connections.js';
import type { Roster } from '../../room/roster.js';
import type { StoredPupil } from '../../store/shapes.js';

/** All of the class. A look stands for a name, so nobody else wears one of theirs. */
export function pupilsIn(roster: Pick<Roster, 'class'>): readonly StoredPupil[] {
  return roster.class?.pupils ?? [];
}

export function pupilAt(roster: Roster, seat: number | undefined): StoredPupil | undefined {
  return seat === undefined ? undefined : pupilsIn(roster).find((pupil) => pupil.seat === seat);
}

/** The pupil whose pass a visitor has brought. Any other pass is ignored. */
export function pupilWith(roster: Roster, { passes = [] }: Ticket): StoredPupil | undefined {
  return pupilsIn(roster).find(({ pass }) => passes.includes(pass));
}

/** Whether a room holds or held the seat of one of these pupils. */
export function hasSeated(roster: Pick<Roster, 'class'>, numbers: ReadonlySet<number>): boolean {
  return pupilsIn(roster).some(({ number, seat }) => seat !== undefined && numbers.has(number));
}

export function withPupil(
  roster: Roster,
  { number }: StoredPupil,
  change: { readonly seat?: number; readonly handicap?: Handicap },
): Roster {
  if (!roster.class) return roster;
  const pupils = roster.class.pupils.map((one) =>
    one.number === number ? { ...one, ...change } : one,
  );
  return { ...roster, class: { ...roster.class, pupils } };
}
