import { party } from './party.ruleset.js';
import { quick } from './quick.ruleset.js';

/** Only a server referees these, so the page is built without them (`vite.config.ts`). */
export const ROOM_RULESETS = { quick, party };
