import type { ServerResponse } from 'node:http';
import type { ReportRequest } from '../../protocol/http.js';
import type { Attempt, Held, Report, ReportUpdate } from '../../protocol/report.js';
import { ABSENT, attemptIn } from '../../reports/attempts.js';
import { csvParts } from '../../reports/csv.js';
import { changesSince } from '../../reports/update.js';
import { RefusalError } from '../base/refusal.js';
import { restored } from '../room/roster.js';
import type { StoredResult } from '../store/records.js';
import type { FoundRoom, Store } from '../store/store.js';
import { Answers } from './answers.js';
import { reportOf } from './report.js';

/** In characters. Fewer would take more writes, and more would crowd the heap. */
const CHUNK = 16_000;
const CLOSING = ']}';

/** A report without its replays, and the means to read them a card at a time. */
interface Source {
  readonly report: Report;
  readonly rounds: readonly StoredResult[];
  readonly replayed: (round: StoredResult) => Promise<(seat: number) => Attempt>;
}

type SendReport = (
  room: Pick<FoundRoom, 'id' | 'seq'>,
  request: Pick<ReportRequest, 'format' | 'held'>,
  response: ServerResponse,
) => Promise<void>;

/** Answers `api/report` for someone who may read it. */
export function reportSender(store: Store): SendReport {
  // Apart, so that readers of whole reports never keep a host's page waiting.
  const answers = { csv: new Answers(), json: new Answers(), update: new Answers() };
  return ({ id, seq }, { format = 'csv', held }, response) => {
    const key = JSON.stringify([id, seq, format === 'update' && held]);
    const type = `${format === 'csv' ? 'text/csv' : 'application/json'}; charset=utf-8`;
    return answers[format].send(key, response, type, async function* () {
      const source = await open(store, id);
      if (format === 'csv') yield* csvParts(source.report);
      else if (format === 'json') yield* jsonParts(source);
      else yield JSON.stringify(await updateOf(source, held));
    });
  };
}

/** The roster is read anew, since players may have come while the request waited its turn. */
async function open(store: Store, id: string): Promise<Source> {
  const room = await store.find('id', id);
  if (!room) throw new RefusalError('no-such-room');
  const rounds = await store.records(id);
  return {
    report: reportOf(id, restored(room.roster), rounds),
    rounds,
    async replayed({ seq, record }) {
      const traces = await store.traces(id, seq);
      if (!traces) throw new RefusalError('unavailable');
      return (seat) => attemptIn(record, seat, traces);
    },
  };
}

/**
 * The JSON of the whole `Report`, which goes by player, from traces that are stored by card. Only
 * one card's are ever objects, since those take several times the memory of their bytes.
 */
async function* jsonParts({ report, rounds, replayed }: Source): AsyncGenerator<string | Buffer> {
  const rows = report.players.map((player, i) => ({
    seat: player.seat,
    chunks: [] as Buffer[],
    text: commaBefore(i) + leftOpen({ ...player, attempts: [] }),
  }));
  for (const [i, round] of rounds.entries()) {
    const attemptOf = await replayed(round);
    for (const row of rows) {
      row.text += commaBefore(i) + JSON.stringify(attemptOf(row.seat));
      if (row.text.length < CHUNK) continue;
      row.chunks.push(Buffer.from(row.text));
      row.text = '';
    }
  }
  yield leftOpen({ ...report, players: [] });
  for (const { chunks, text } of rows) yield* [...chunks, text + CLOSING];
  yield CLOSING;
}

/** The JSON of an object whose last field is an empty list, up to where that list's items go. */
function leftOpen(value: object): string {
  return JSON.stringify(value).slice(0, -CLOSING.length);
}

function commaBefore(index: number): string {
  return index > 0 ? ',' : '';
}

async function updateOf(source: Source, held: Held | undefined): Promise<ReportUpdate> {
  const changes = changesSince(held, source.report);
  const round = source.rounds[changes.next];
  if (!round) return { ...changes, card: null };
  const attemptOf = await source.replayed(round);
  const attempts = source.report.players
    .map(({ seat }) => [seat, attemptOf(seat)] as const)
    .filter(([, attempt]) => attempt !== ABSENT);
  const { card, duration } = round.record;
  return { ...changes, card: { card, duration, attempts: Object.fromEntries(attempts) } };
}
