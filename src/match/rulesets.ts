import { ghost } from './ghost.ruleset.js';
import { race } from './race.ruleset.js';
import { ROOM_RULESETS } from './room-rulesets.js';
import type { Ruleset } from './ruleset.js';
import type { MatchSetup, RulesetName } from './setup.js';
import { solo } from './solo.ruleset.js';
import { sprint } from './sprint.ruleset.js';
import { turns } from './turns.ruleset.js';

const RULESETS: Readonly<Record<RulesetName, Ruleset>> = {
  race,
  turns,
  solo,
  ghost,
  sprint,
  ...ROOM_RULESETS,
};

/** A set-up that names no ruleset is the rulebook's race. */
export function rulesetOf({ way = 'race' }: Pick<MatchSetup, 'way'>): Ruleset {
  return RULESETS[way];
}
