import { nameFault, nameKey, tidy } from '../../protocol/name.js';
import type { RoomRefusal } from '../../protocol/message.js';
import type { Roster } from './roster.js';

/** The name as it is kept, or why this seat cannot have it. `null` stands for none. */
export function checkName(
  roster: Roster,
  seat: number,
  typed: string | null,
): { readonly name: string | null } | RoomRefusal {
  const fault = typed === null ? null : nameFault(typed);
  if (fault) return { reason: fault };
  const name = typed && tidy(typed);
  return name && takenNames(roster, seat).has(nameKey(name)) ? { reason: 'name-taken' } : { name };
}

/** The other seats' names, without regard to case, width and unseen characters. */
function takenNames({ members }: Roster, seat: number): Set<string> {
  return new Set(
    members.flatMap((other) => (other.seat !== seat && other.name ? nameKey(other.name) : [])),
  );
}

/** A newcomer is never turned away for their name: the second Sam becomes "Sam 2". */
export function freeName(roster: Roster, wanted: string, seat: number): string {
  const taken = takenNames(roster, seat);
  let name = wanted;
  for (let number = 2; taken.has(nameKey(name)); number++) {
    const stem = Array.from(new Intl.Segmenter().segment(wanted), ({ segment }) => segment);
    do {
      name = `${stem.join('').trimEnd()} ${number}`;
    } while (nameFault(name) && stem.pop());
  }
  return name;
}
