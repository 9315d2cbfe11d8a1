import * as z from 'zod/mini';
import { FACE_IDS, SEAT_COLOUR_IDS } from '../../../protocol/face.js';
import { nameFault, tidy } from '../../../protocol/name.js';
import { ID_LENGTH } from './swaps.js';

const text = (form: string): z.ZodMiniString => z.string().check(z.regex(RegExp(`^${form}$`)));
const whole = z.int().check(z.gte(0));
const ID = `[0-9a-z]{${ID_LENGTH}}`;
const TAG = '[0-9A-Za-z]{6}';

const tries = z.record(text(ID), z.tuple([z.int(), whole, z.literal([0, 1])]));
const points = z.record(
  text('-?\\d{1,8}'),
  z.union([text(`(${ID}){1,10000}`), whole.check(z.lte(10_000))]),
);
const isName = (name: string): boolean => name === '' || (!nameFault(name) && tidy(name) === name);

/** `swaps` in a progress file. */
export const swapsSchema = z.strictObject({
  tags: z.record(text(TAG), whole),
  tries,
  friends: z.record(
    text(`(${TAG}|~\\d{1,10})`),
    z.strictObject({
      at: whole,
      name: z.string().check(z.refine(isName)),
      look: z.nullable(z.strictObject({ face: z.enum(FACE_IDS), colour: z.enum(SEAT_COLOUR_IDS) })),
      tries,
      won: points,
      lost: points,
    }),
  ),
});
