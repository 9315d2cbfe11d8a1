// Whatever starts or opens a match that may not be a race imports this file.
import { ghost } from './ghost.way.js';
import { party } from './party.way.js';
import { quick } from './quick.way.js';
import { race } from './race.way.js';
import type { WayName } from './setup.js';
import { solo } from './solo.way.js';
import { sprint } from './sprint.way.js';
import { turns } from './turns.way.js';
import { addWays } from './way-of.js';
import type { Way } from './way.js';

const WAYS: Readonly<Record<WayName, Way>> = { race, turns, solo, ghost, sprint, quick, party };

addWays(WAYS);
