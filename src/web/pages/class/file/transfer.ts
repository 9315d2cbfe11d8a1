// Moves a class between a server and its file, a few results at a time.
import {
  RESULTS_AT_ONCE,
  type ClassAnswer,
  type ClassRequest,
} from '../../../../protocol/class-requests.js';
import type { ReplayedResult } from '../../../../protocol/class.js';
import { sum } from '../../../../match/sum.js';
import { askClass } from '../../../play/classes/api.js';
import { makeClass } from '../../../play/classes/changes.js';
import { byNumber, openKept } from '../../../play/classes/open.js';
import { faultOf } from '../../../play/room/api.js';
import type { ClassFile } from './class-file.js';

/** The longest wait, in seconds, that is sat out when a limit asks for it. */
const PATIENCE = 60;

/** Hears the share that is done, from 0 to 1. */
type OnProgress = (share: number) => void;

async function patiently<Name extends 'export' | 'restore'>(
  name: Name,
  body: ClassRequest<Name>,
): Promise<ClassAnswer<Name>> {
  for (;;) {
    try {
      return await askClass(name, body);
    } catch (error) {
      const { retryAfter = Infinity } = faultOf(error);
      if (retryAfter > PATIENCE) throw error;
      await new Promise((resolve) => setTimeout(resolve, 1000 * retryAfter));
    }
  }
}

export async function exportClass(id: string, onProgress: OnProgress): Promise<ClassFile> {
  const { proof, title, pupils } = await openKept(id);
  const records = new Map<number, ReplayedResult[]>();
  for (const pupil of byNumber(pupils.map(({ number }) => number))) {
    const results: ReplayedResult[] = [];
    for (let from: number | null = 0; from !== null;) {
      const part: ClassAnswer<'export'> = await patiently('export', { proof, pupil, from });
      results.push(...part.results);
      from = part.next;
    }
    onProgress(records.set(pupil, results).size / pupils.length);
  }
  // Last, so that it has the homework of every result.
  const { homework } = await askClass('homework', { proof });
  return {
    title,
    pupils: pupils.map(({ number, name, pass, language, look, handicap }) => {
      const results = records.get(number) ?? [];
      return { number, name, pass, ...(language && { language }), look, handicap, results };
    }),
    // A pupil who was added meanwhile is not in this file.
    homework: homework.map((one) => ({
      ...one,
      pupils: one.pupils.filter((number) => records.has(number)),
    })),
  };
}

/** Gives the new class's id. Asked again with the same key, it finishes what it began. */
export function importClass(file: ClassFile, key: string, onProgress: OnProgress): Promise<string> {
  const results = [...file.pupils]
    .sort((a, b) => a.number - b.number)
    .flatMap(({ number, results }) => results.map((result) => ({ ...result, pupil: number })));
  const parts = [
    ...batches(file.homework).map((homework) => ({ homework })),
    ...batches(results).map((batch) => ({ results: batch })),
    { done: true },
  ];
  return makeClass({ ...file, key }, async (proof) => {
    for (const [i, part] of parts.entries()) {
      await patiently('restore', { proof, ...part });
      onProgress((i + 1) / parts.length);
    }
  });
}

export function resultsIn({ pupils }: ClassFile): number {
  return sum(pupils.map(({ results }) => results.length));
}

function batches<T>(items: readonly T[]): T[][] {
  return Array.from({ length: Math.ceil(items.length / RESULTS_AT_ONCE) }, (_, i) =>
    items.slice(i * RESULTS_AT_ONCE, (i + 1) * RESULTS_AT_ONCE),
  );
}
