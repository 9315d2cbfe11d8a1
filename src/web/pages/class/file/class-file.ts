// A whole class in one file, which any server can import (K8). It has the names and the passes,
// and not the key.
import * as z from 'zod/mini';
import {
  CLASS_LIMITS,
  type Homework,
  type Pupil,
  type ReplayedResult,
} from '../../../../protocol/class.js';
import { isLook } from '../../../../protocol/face.js';
import { PASS } from '../../../../protocol/pass.js';
import { checksumOf, readJsonFile, type JsonFileFault } from '../../../platform/json-file.js';
import type { ListedPupil } from '../../../play/classes/list.js';

const KIND = 'color-stack-match class';
const FORMAT = 1;

/** A result takes about 1.5 kB with its replay, and a browser's longest text is 512 MB. */
const MAX_BYTES = 500_000_000;

export interface ClassFile {
  readonly title: string;
  readonly pupils: readonly (Pupil &
    ListedPupil & { readonly results: readonly ReplayedResult[] })[];
  readonly homework: readonly Homework[];
}

export type ClassFileFault = JsonFileFault | 'too-large' | 'unopened';

const name = z.string().check(z.maxLength(16 * CLASS_LIMITS.name));
const objects = (most: number): z.ZodMiniType =>
  z.array(z.looseObject({})).check(z.maxLength(most));

/** What the page itself relies on. The server checks the homework and the results. */
const shape = z.object({
  title: name,
  pupils: z
    .array(
      z.object({
        number: z.int().check(z.gte(1)),
        name,
        pass: z.string().check(z.regex(PASS)),
        language: z.optional(z.string().check(z.regex(/^[\w-]{2,16}$/))),
        look: z.custom(isLook),
        handicap: z.looseObject({}),
        results: objects(CLASS_LIMITS.results),
      }),
    )
    .check(z.maxLength(CLASS_LIMITS.pupils)),
  homework: objects(CLASS_LIMITS.homework),
});

export function formatClassFile({ title, pupils, homework }: ClassFile): string {
  const contents = { title, pupils, homework };
  return `${JSON.stringify({ kind: KIND, format: FORMAT, checksum: checksumOf(contents), ...contents })}\n`;
}

/** Gives all that a file holds, or the reason to take none of it. */
export async function openClassFile(blob: Blob): Promise<ClassFile | ClassFileFault> {
  if (blob.size > MAX_BYTES) return 'too-large';
  const bytes = await blob.arrayBuffer().catch(() => undefined);
  if (!bytes) return 'unopened';
  const file = readJsonFile(new Uint8Array(bytes), KIND, FORMAT);
  if (typeof file === 'string') return file;
  const { data } = shape.safeParse(file);
  return data && file.checksum === checksumOf(data) ? (data as ClassFile) : 'damaged';
}
