import { nameFault, tidy } from '../../protocol/name.js';
import type { Answer, Room } from './room.js';
import { amended, type Member, type Roster } from './roster.js';

export async function rename(
  room: Room,
  seat: number,
  typed: string | null,
  also: Pick<Member, 'renamed'> = {},
): Answer {
  const { roster } = room.state;
  const fault = typed === null ? null : nameFault(typed);
  if (fault) return { reason: fault };
  const name = typed && tidy(typed);
  if (name && takenNames(roster, seat).has(keyOf(name))) return { reason: 'name-taken' };
  return room.change({ roster: amended(roster, seat, { name, ...also }) });
}

/** The other seats' names, without regard to case, width and unseen characters. */
function takenNames({ members }: Roster, seat: number): Set<string> {
  return new Set(
    members.flatMap((other) => (other.seat !== seat && other.name ? keyOf(other.name) : [])),
  );
}

/** A newcomer is never turned away for their name: the second Sam becomes "Sam 2". */
export function freeName(roster: Roster, wanted: string, seat: number): string {
  const taken = takenNames(roster, seat);
  let name = wanted;
  for (let number = 2; taken.has(keyOf(name)); number++) {
    const stem = Array.from(new Intl.Segmenter().segment(wanted), ({ segment }) => segment);
    do {
      name = `${stem.join('').trimEnd()} ${number}`;
    } while (nameFault(name) && stem.pop());
  }
  return name;
}

function keyOf(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFKC')
    .toLowerCase()
    .trim();
}
