import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SET_NAMES } from '../../../rules/kumi.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { soloChoices } from '../../play/solo/choices.js';
import { Sprint } from './sprint-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/page.js';

/** `#/sprint` is with the set last chosen, and `#/sprint/SET` with that one. */
export default function SprintRoute({ path }: RouteProps): JSX.Element {
  const [set] = useState(path === '' ? soloChoices().set : SET_NAMES.find((name) => name === path));
  return set ? <Sprint set={set} /> : <Trouble message={say(DEAD_ENDS.link)} />;
}
