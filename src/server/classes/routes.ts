// The routes of src/protocol/class-requests.ts. Proofs and passes travel in bodies, which proxies
// do not log.
import express, { type Request, type Router } from 'express';
import type * as z from 'zod/mini';
import { CLASS_PATH } from '../../protocol/class-requests.js';
import { RefusalError } from '../base/refusal.js';
import { hashOf } from '../base/secret.js';
import { checkOrigin, read, refundOutage, type ApiServices } from '../http/api.js';
import { Gate, type Account } from '../http/gate.js';
import { findPupil } from '../store/class-pupils.js';
import { findClass } from '../store/classes.js';
import type { Context, Handler } from './context.js';
import { assign, homework, withdraw } from './homework.js';
import { party } from './party.js';
import { inbox, result, slips } from './pupil.js';
import { exportResults, record, replay, restore } from './record.js';
import { create, edit, erase, open } from './roll.js';
import { BODIES, HOLDER, TEACHER, type Body, type RouteName } from './schema.js';
import type { Space } from './space.js';

const KB = 1_000;

/** Each with the largest body that it reads. */
const ROUTES: { [Name in RouteName]: readonly [Handler<Name>, kilobytes: number] } = {
  create: [create, 256],
  open: [open, 4],
  edit: [edit, 256],
  erase: [erase, 4],
  assign: [assign, 64],
  withdraw: [withdraw, 4],
  record: [record, 4],
  replay: [replay, 4],
  homework: [homework, 4],
  export: [exportResults, 4],
  restore: [restore, 1024],
  party: [party, 4],
  inbox: [inbox, 4],
  slips: [slips, 16],
  result: [result, 64],
};

export function classRoutes(services: ApiServices, space: Space): Router {
  const { store, config, limits, log, publicUrl, directory } = services;
  const { db } = store.classes;
  const gate = new Gate(store, limits);

  /** `null` for a request that shows neither a key nor a pass that works. */
  const accountOf = async ({ body }: Request): Promise<Account | null> => {
    const proof = TEACHER.safeParse(body).data?.proof;
    if (proof) {
      const found = await findClass(db, 'proof', hashOf(proof));
      return found ? [limits.keys, found.id] : null;
    }
    const pass = HOLDER.safeParse(body).data?.pass;
    const pupil = pass && (await findPupil(db, hashOf(pass)));
    return pupil ? [limits.passes, `${pupil.classId}:${pupil.number}`] : null;
  };

  const contextOf = (request: Request): Context => ({
    db,
    log,
    async write(steps) {
      await space.measure();
      return store.classes.write(steps);
    },
    wipe() {
      store.classes.wipe();
      space.forget();
    },
    directory,
    countRoom: () => gate.spend(request, 'rooms'),
    countClass: () => gate.spend(request, 'classes'),
    async countBytes(bytes, purpose) {
      if (bytes <= 0) return;
      space.check(bytes, purpose);
      await gate.spend(request, 'classKb', Math.ceil(bytes / KB));
      space.add(bytes);
    },
  });

  const router = express.Router();
  router.use(`/${CLASS_PATH}`, checkOrigin(publicUrl), (_request, _response, next) => {
    if (!config.classes) throw new RefusalError('not-allowed');
    next();
  });
  const add = <Name extends RouteName>(
    name: Name,
    [handle, kilobytes]: (typeof ROUTES)[Name],
  ): void => {
    const schema = BODIES[name] as unknown as z.ZodMiniType<Body<Name>>;
    router.post(`/${CLASS_PATH}/${name}`, async (request, response) => {
      await gate.admitHolder(request, response, kilobytes, accountOf);
      response.json(await handle(read(schema, request), contextOf(request)));
    });
  };
  for (const name of Object.keys(ROUTES) as RouteName[]) add(name, ROUTES[name]);
  return router.use(refundOutage(gate));
}
