import * as z from 'zod/mini';
import { LOCK_SECONDS } from '../../../match/setup.js';

const short = z.string().check(z.maxLength(400));
const flag = z.optional(z.boolean());

/** Who a progress file is about. A face or language that this version lacks is passed over later. */
export const playerSchema = z.strictObject({
  name: short,
  look: z.nullable(z.strictObject({ face: short, colour: short })),
  preferences: z.strictObject({
    language: z.optional(short),
    marks: flag,
    readAloud: flag,
    letterKeys: flag,
  }),
  handicap: z.strictObject({
    outlines: flag,
    forgive: flag,
    lock: z.optional(z.literal(LOCK_SECONDS)),
  }),
  laps: z
    .array(
      z.strictObject({
        seconds: z.number().check(z.gte(0)),
        built: z.boolean(),
        won: z.boolean(),
      }),
    )
    .check(z.maxLength(100)),
});

export type FilePlayer = z.infer<typeof playerSchema>;
