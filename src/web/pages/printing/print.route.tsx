import type { JSX } from 'preact';
import { ideaNamed } from '../../../cards/ideas.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { cardChoice } from './choices.js';
import { PrintScreen } from './print-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/**
 * `#/print` starts from the cards last chosen, `#/print/deck/ID` from one of the player's own, and
 * `#/print/lesson/IDEA` from a lesson's.
 */
export default function Print({ path }: RouteProps): JSX.Element {
  if (path === '') return <PrintScreen given={undefined} />;
  const lesson = ideaNamed(/^lesson\/(.+)$/.exec(path)?.[1]);
  if (lesson) return <PrintScreen given={undefined} lesson={lesson} />;
  const [, id] = /^deck\/(.+)$/.exec(path) ?? [];
  if (id === undefined) return <Trouble message={say(DEAD_ENDS.link)} />;
  return cardChoice(id).deckId ? (
    <PrintScreen given={id} />
  ) : (
    <Trouble message={say(DEAD_ENDS.deck)} />
  );
}
