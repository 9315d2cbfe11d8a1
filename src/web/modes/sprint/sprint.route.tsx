import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARD_IDEAS } from '../../../cards/card.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { soloChoices } from '../../play/solo/choices.js';
import { parseChallenge } from './challenge.js';
import { Sprint } from './sprint-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/**
 * `#/sprint` is with the set last chosen, and `#/sprint/SET` with that one. `#/sprint/SET/7-cards`
 * is a friend's challenge, and `#/sprint/SET/IDEA` has only cards that need an idea.
 */
export default function SprintRoute({ path }: RouteProps): JSX.Element {
  const [first, score, more] = path.split('/');
  const [set] = useState(first ? SET_NAMES.find((name) => name === first) : soloChoices().set);
  const toBeat = parseChallenge(score ?? '');
  const idea = CARD_IDEAS.find((name) => name === score);
  if (!set || (score && !toBeat && !idea) || more) return <Trouble message={say(DEAD_ENDS.link)} />;
  return <Sprint set={set} idea={idea} toBeat={toBeat} />;
}
