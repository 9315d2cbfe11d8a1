import { ghost } from './ghost.ruleset.js';
import { party } from './party.ruleset.js';
import { quick } from './quick.ruleset.js';
import { race } from './race.ruleset.js';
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
  quick,
  party,
};

/** A set-up that names no ruleset is the rulebook's race. */
export function rulesetOf({ way = 'race' }: Pick<MatchSetup, 'way'>): Ruleset {
  return RULESETS[way];
}
