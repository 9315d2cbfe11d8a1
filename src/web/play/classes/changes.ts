// A teacher's changes to her class's list and key. Each is made again on the newer list if another
// device has changed it meanwhile, and does its work once however often it is asked for.
import { randomBytes } from '@noble/hashes/utils.js';
import { shuffle, type Random } from '../../../cards/random.js';
import type { ClassEdit, ClassRequest } from '../../../protocol/class-requests.js';
import { CLASS_LIMITS, type Pupil } from '../../../protocol/class.js';
import { CODE_LETTERS } from '../../../protocol/code.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { PASS_LENGTH } from '../../../protocol/pass.js';
import type { Language } from '../../../text/language.js';
import { amendClass, keepClass, keptClass } from '../../data/classes/kept.js';
import { faultOf, RoomError } from '../room/api.js';
import { askClass } from './api.js';
import { newKey, proofOf } from './key.js';
import { encryptList, type ClassList, type ListedPupil } from './list.js';
import { openKept, type OpenClass } from './open.js';

/** Each failure means that another device's change went in, so only a faulty server gets this far. */
const MOST_TRIES = 20;

const secureRandom: Random = () => new DataView(randomBytes(4).buffer).getUint32(0) / 2 ** 32;

export function newPass(): string {
  const letter = (): string => CODE_LETTERS.charAt(secureRandom() * CODE_LETTERS.length);
  return Array.from({ length: PASS_LENGTH }, letter).join('');
}

/** The pass is made before the request, so that one that is sent again adds nobody twice. */
export type Newcomer = Pick<ListedPupil, 'name' | 'pass'>;

type Enrolled = ListedPupil & Pick<Pupil, 'look'> & Partial<Pick<Pupil, 'handicap'>>;

/**
 * Numbers are drawn by lot. In the list's order they would tell the names to anyone who knows the
 * register.
 */
export function enrol(
  newcomers: readonly Newcomer[],
  { lastPupil, pupils }: { lastPupil: number; pupils: readonly Pick<Pupil, 'look'>[] },
): Enrolled[] {
  if (pupils.length + newcomers.length > CLASS_LIMITS.pupils) {
    throw new RoomError({ reason: 'too-many-pupils' });
  }
  const keyOf = ({ face, colour }: Look): string => `${colour} ${face}`;
  const worn = new Set(pupils.map(({ look }) => keyOf(look)));
  let seat = lastPupil;
  const places = newcomers.map((_, i) => {
    let look;
    do look = defaultLook(++seat);
    while (worn.has(keyOf(look)));
    return { number: lastPupil + i + 1, look };
  });
  return shuffle(places, secureRandom).map((place, i) => ({
    ...(newcomers[i] as Newcomer),
    ...place,
  }));
}

/** Without their names, and not in the list's order. */
function forServer(pupils: readonly Enrolled[]): ClassRequest<'create'>['pupils'] {
  return pupils
    .map(({ number, look, pass, handicap }) => ({
      number,
      look,
      pass,
      ...(handicap && { handicap }),
    }))
    .sort((a, b) => a.number - b.number);
}

export interface NewClass {
  readonly key: string;
  readonly title: string;
  readonly pupils: readonly Enrolled[];
}

/** Gives the class's id. `fill` restores an import's results, before the device keeps the class. */
export async function makeClass(
  { key, title, pupils }: NewClass,
  fill?: (proof: string) => Promise<void>,
): Promise<string> {
  const proof = proofOf(key);
  const list = encryptList({ title, pupils }, key);
  const importing = fill !== undefined;
  const { id } = await askClass('create', { proof, list, pupils: forServer(pupils), importing });
  await fill?.(proof);
  keepClass({ id, key, title, isUnsaved: true });
  return id;
}

type Change = Partial<ClassList> & Pick<ClassEdit, 'add' | 'erase' | 'passes'> & { key?: string };

/** `changeOf` gives `null` where the class is already as it should be. */
async function edit(id: string, changeOf: (opened: OpenClass) => Change | null): Promise<void> {
  for (let tries = 1; ; tries++) {
    const opened = await openKept(id);
    const change = changeOf(opened);
    if (!change) return;
    const { title = opened.title, pupils = opened.pupils, key, ...rows } = change;
    const { proof, version } = opened;
    const list = encryptList({ title, pupils }, key ?? opened.key);
    try {
      await askClass('edit', {
        proof,
        version,
        list,
        ...rows,
        ...(key && { nextProof: proofOf(key) }),
      });
      if (key) amendClass(id, { key, nextKey: undefined, isUnsaved: true });
      return;
    } catch (error) {
      if (faultOf(error).reason !== 'list-changed' || tries === MOST_TRIES) throw error;
    }
  }
}

export function retitle(id: string, title: string): Promise<void> {
  return edit(id, () => ({ title }));
}

export function addPupils(id: string, newcomers: readonly Newcomer[]): Promise<void> {
  return edit(id, (opened) => {
    const passes = new Set(opened.pupils.map(({ pass }) => pass));
    const added = enrol(
      newcomers.filter(({ pass }) => !passes.has(pass)),
      opened,
    );
    return added.length > 0
      ? { pupils: [...opened.pupils, ...added], add: forServer(added) }
      : null;
  });
}

function amended(
  { pupils }: OpenClass,
  number: number,
  change: Partial<ListedPupil>,
): ListedPupil[] {
  if (!pupils.some((pupil) => pupil.number === number))
    throw new RoomError({ reason: 'no-such-pupil' });
  return pupils.map((pupil) => (pupil.number === number ? { ...pupil, ...change } : pupil));
}

export function renamePupil(id: string, number: number, name: string): Promise<void> {
  return edit(id, (opened) => ({ pupils: amended(opened, number, { name }) }));
}

export function setPupilLanguage(id: string, number: number, language: Language): Promise<void> {
  return edit(id, (opened) => ({ pupils: amended(opened, number, { language }) }));
}

export function replacePass(id: string, number: number): Promise<void> {
  const pass = newPass();
  return edit(id, (opened) => ({
    pupils: amended(opened, number, { pass }),
    passes: [{ number, pass }],
  }));
}

export function erasePupil(id: string, number: number): Promise<void> {
  return edit(id, (opened) => {
    const pupils = opened.pupils.filter((pupil) => pupil.number !== number);
    return pupils.length < opened.pupils.length ? { pupils, erase: [number] } : null;
  });
}

/** The new key is stored before it is sent, so that an answer that is lost cannot lock her out. */
export function replaceKey(id: string, withPasses: boolean): Promise<void> {
  const key = keptClass(id)?.nextKey ?? newKey();
  amendClass(id, { nextKey: key });
  return edit(id, (opened) => {
    if (opened.key === key) return null;
    amendClass(id, { hasNewPasses: withPasses });
    if (!withPasses) return { key };
    const pupils = opened.pupils.map((pupil) => ({ ...pupil, pass: newPass() }));
    return { key, pupils, passes: forServer(pupils).map(({ number, pass }) => ({ number, pass })) };
  });
}
