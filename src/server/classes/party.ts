// A class's party (K6), as far as the class has to do with it. The room's side is in kinds/party.
import { CLASS_LIMITS } from '../../protocol/class.js';
import type { Limits } from '../base/limits.js';
import { RefusalError } from '../base/refusal.js';
import { hashOf, newCode, newSecret, SECRET_LENGTH } from '../base/secret.js';
import type { ClassRecords } from '../kinds/party/handlers.js';
import { partyRoster } from '../kinds/party/roster.js';
import type { SocketServices } from '../socket/socket.js';
import { cardsMet } from '../store/class-cards.js';
import { homeworkOf } from '../store/class-homework.js';
import { addParty, partiesOf, partyOn, rollOf } from '../store/class-parties.js';
import { pupilsOf } from '../store/class-pupils.js';
import type { Db } from '../store/class-rows.js';
import type { Roll } from '../store/shapes.js';
import { addRoom } from '../store/store.js';
import { lockedClassFor } from './access.js';
import type { Context, Handler } from './context.js';
import type { Space } from './space.js';

const KB = 1_000;
/** About what one result takes, with its replay. */
const RESULT_BYTES = 1_500;

export const party: Handler<'party'> = async ({ proof }, context) => {
  const { directory, log } = context;
  // The class is locked, so two requests at once make one room.
  const { id, code, roll, isNew } = await context.write(async (db) => {
    const roll = await rollOf(db, (await lockedClassFor(db, proof)).id);
    if (!roll) throw new RefusalError('no-such-class');
    const on = await partyOn(db, roll.id);
    if (on) return { ...on, roll, isNew: false };
    directory.checkCapacity();
    await context.countRoom();
    return { ...(await makeRoom(db, roll, proof)), roll, isNew: true };
  });
  if (isNew) log.info({ room: id, class: roll.id }, 'room created');
  const secret = hostSecret(id, proof);
  await directory.followRoll(id, roll, hashOf(secret));
  return { code, secret };
};

async function makeRoom(db: Db, roll: Roll, proof: string): Promise<{ id: string; code: string }> {
  const keys = { id: newSecret(), code: newCode(), watch: newSecret() };
  const roster = { ...partyRoster(hashOf(hostSecret(keys.id, proof)), null), class: roll };
  if (!(await addRoom(db, keys, roster))) return makeRoom(db, roll, proof);
  await addParty(db, roll.id, keys.id);
  return keys;
}

/** The same on every device that has the key. The proof cannot be had from it. */
function hostSecret(roomId: string, proof: string): string {
  return hashOf(`host ${roomId} ${proof}`).slice(0, SECRET_LENGTH);
}

/**
 * After an edit or an erasing: closes those of these rooms that went with it, and hands it to the
 * others. One that cannot be reached now is caught up by the next request for it.
 */
export async function tellParties(
  { db, directory }: Context,
  classId: string,
  rooms: readonly string[],
): Promise<void> {
  if (rooms.length === 0) return;
  const roll = await rollOf(db, classId);
  const kept = await partiesOf(db, classId);
  await Promise.allSettled(
    rooms.map((id) =>
      roll && kept.includes(id) ? directory.followRoll(id, roll) : directory.closeDeleted(id),
    ),
  );
}

export function classRecords(
  { store, config }: Pick<SocketServices, 'store' | 'config'>,
  limits: Limits,
  space: Space,
): ClassRecords {
  const { db } = store.classes;
  // A round's save must never be refused, so a party's results meet the limits before it starts.
  const book: ClassRecords['book'] = async (classId, cards, network) => {
    if (!config.classes) return 'not-allowed';
    // Any pupil may still come (P5).
    const pupils = await pupilsOf(db, classId);
    const isFull = pupils.some(({ places }) => places + cards > CLASS_LIMITS.results);
    if (isFull) return 'too-many-results';
    const bytes = pupils.length * cards * RESULT_BYTES;
    await space.measure();
    if (!space.has(bytes, 'teaching')) return 'server-full';
    return (await limits.classKb.spend(network, Math.ceil(bytes / KB))) && 'too-fast';
  };
  return { book, met: async (classId) => cardsMet(db, classId, await homeworkOf(db, classId)) };
}
