import type { ClassView, PupilSummary } from '../../../protocol/class.js';
import { amendClass, keptClass } from '../../data/classes/kept.js';
import { faultOf, RoomError } from '../room/api.js';
import { askClass } from './api.js';
import { proofOf } from './key.js';
import { decryptList, type ListedPupil } from './list.js';

export type NamedPupil = PupilSummary & ListedPupil;

/** A class as its teacher sees it. It lives in memory only. */
export interface OpenClass extends Omit<ClassView, 'list' | 'pupils'> {
  readonly key: string;
  readonly proof: string;
  readonly title: string;
  /** In the list's order. */
  readonly pupils: readonly NamedPupil[];
}

export interface ClassProps {
  readonly opened: OpenClass;
  /** Looks at the server again. It never fails: the screen says when it is out of date. */
  readonly reload: () => Promise<void>;
}

export async function openWithKey(key: string): Promise<OpenClass> {
  const proof = proofOf(key);
  const { list, pupils, ...view } = await askClass('open', { proof });
  const { title, pupils: listed } = decryptList(list, key);
  const named = listed.flatMap((entry) => {
    const pupil = pupils.find(({ number }) => number === entry.number);
    return pupil ? [{ ...pupil, ...entry }] : [];
  });
  return { ...view, key, proof, title, pupils: named };
}

/** A class whose key this device keeps. */
export async function openKept(id: string): Promise<OpenClass> {
  const kept = keptClass(id);
  if (!kept) throw new RoomError({ reason: 'no-key' });
  const opened = await openWithKey(kept.key).catch((error: unknown) => {
    // This device replaced the key, and never heard the answer.
    if (faultOf(error).reason !== 'key-replaced' || !kept.nextKey) throw error;
    return openWithKey(kept.nextKey).catch((second: unknown) => {
      // Another device replaced it first.
      throw faultOf(second).reason === 'no-such-class' ? error : second;
    });
  });
  const { key, title } = opened;
  if (key !== kept.key) amendClass(id, { key, nextKey: undefined, isUnsaved: true });
  if (title !== kept.title) amendClass(id, { title });
  return opened;
}

/** The server is told of pupils in this order, since the list's own could give the names away. */
export function byNumber(pupils: readonly number[]): number[] {
  return [...pupils].sort((a, b) => a - b);
}
