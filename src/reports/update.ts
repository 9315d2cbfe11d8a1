// A host's page keeps its copy of the report in step by saying what it holds. It is then sent each
// card once, and a player only when something about them has changed.
import { checksum } from '../cards/random.js';
import {
  MAX_HELD_PLAYERS,
  type Held,
  type Report,
  type ReportPerson,
  type ReportUpdate,
} from '../protocol/report.js';
import { ABSENT, personOf, withAttempts } from './attempts.js';

export function heldOf({ id, cards, players }: Report): Held {
  return { id, cards: cards.length, players: players.slice(0, MAX_HELD_PLAYERS).map(checksumOf) };
}

/** What a copy lacks, but for the attempts on the card with the index `next`, if there is one. */
export function changesSince(held: Held | undefined, report: Report): Omit<ReportUpdate, 'card'> {
  const { cards, players, ...head } = report;
  const same = held?.id === report.id ? held : { cards: 0, players: [] };
  const [known, present] = [new Set(same.players), new Set(players.map(checksumOf))];
  return {
    ...head,
    played: cards.length,
    // The server has fewer if it was restored from a backup.
    next: Math.min(same.cards, cards.length),
    changed: players.filter((player) => !known.has(checksumOf(player))).map(personOf),
    stale: same.players.filter((sum) => !present.has(sum)),
  };
}

/** A copy of another party's report is left behind. */
export function updated(copy: Report | undefined, update: ReportUpdate): Report {
  const { format, id, at, set, scoring, next, changed, stale, card } = update;
  const same = copy?.id === id ? copy : { cards: [], players: [] };
  const [cards, players] = [same.cards.slice(0, next), same.players];
  const people = new Map<number, ReportPerson>(
    [...players.filter((player) => !stale.includes(checksumOf(player))), ...changed].map(
      (person) => [person.seat, person],
    ),
  );
  const before = new Map(players.map(({ seat, attempts }) => [seat, attempts.slice(0, next)]));
  return {
    format,
    id,
    at,
    set,
    scoring,
    ...(update.class && { class: update.class }),
    cards: card ? [...cards, { card: card.card, duration: card.duration }] : cards,
    players: [...people.values()]
      .sort((a, b) => a.seat - b.seat)
      .map((person) => {
        const earlier = before.get(person.seat) ?? cards.map(() => ABSENT);
        const latest = card ? [card.attempts[person.seat] ?? ABSENT] : [];
        return withAttempts(person, [...earlier, ...latest]);
      }),
  };
}

function checksumOf({ seat, name, look, team, removed, pupil }: ReportPerson): number {
  const fields = [seat, name, look.face, look.colour, team, removed];
  return checksum(JSON.stringify(pupil ? [...fields, pupil] : fields));
}
