import { promisify } from 'node:util';
import { deflateRawSync, inflateRaw } from 'node:zlib';
import type { Scoring } from '../../match/party.js';
import type { RoundResult, RoundRecord } from '../../match/match.js';
import type { Traces } from '../../match/trace.js';
import type { SetName } from '../../rules/kumi.js';

/** Format 1 has the traces inside the record. Format 2 has them in the table `replays`. */
export const RECORD_FORMAT = 2;

/** One round of a party, with all that its report needs. */
export interface PartyRecord {
  /** The same for every round of one party. */
  readonly party: string;
  readonly set: SetName;
  readonly scoring: Scoring;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  readonly record: RoundRecord;
}

/** The same without its traces, which are most of it, and which only a replay needs. */
export interface PartyResult extends Omit<PartyRecord, 'record'> {
  readonly record: RoundResult;
}

export interface StoredResult extends PartyResult {
  /** Finds its traces. */
  readonly seq: number;
}

export function packRecord(whole: PartyRecord): { record: string; traces: string } {
  const { traces, ...record } = whole.record;
  return { record: pack({ ...whole, record }), traces: pack(traces) };
}

export async function unpackResult(record: string): Promise<PartyResult> {
  const result = (await unpack(record)) as PartyResult & { record: { traces?: Traces } };
  delete result.record.traces;
  return result;
}

export async function unpackTraces(record: string, traces: string | null): Promise<Traces> {
  if (traces === null) return ((await unpack(record)) as PartyRecord).record.traces;
  return (await unpack(traces)) as Traces;
}

/** A hundred traces are much alike, and shrink to a tenth. */
export function pack(value: object): string {
  return deflateRawSync(JSON.stringify(value), { level: 1 }).toString('base64');
}

export async function unpack(packed: string): Promise<unknown> {
  const json = await promisify(inflateRaw)(Buffer.from(packed, 'base64'));
  return JSON.parse(json.toString());
}
