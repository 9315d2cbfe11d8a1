import { promisify } from 'node:util';
import { deflateRawSync, inflateRaw } from 'node:zlib';
import type { Scoring } from '../../match/party.js';
import type { RoundRecord } from '../../match/trace.js';
import type { SetName } from '../../rules/kumi.js';

export const RECORD_FORMAT = 1;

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

/** A hundred traces are much alike, and shrink to a tenth. */
export function pack(record: PartyRecord): string {
  return deflateRawSync(JSON.stringify(record), { level: 1 }).toString('base64');
}

export async function unpack(packed: string): Promise<PartyRecord> {
  const json = await promisify(inflateRaw)(Buffer.from(packed, 'base64'));
  return JSON.parse(json.toString()) as PartyRecord;
}
