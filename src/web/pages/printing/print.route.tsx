import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { cardChoice } from './choices.js';
import { PrintScreen } from './print-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/** `#/print` starts from the cards last chosen, and `#/print/deck/ID` from one of the player's own. */
export default function Print({ path }: RouteProps): JSX.Element {
  if (path === '') return <PrintScreen given={undefined} />;
  const [, id] = /^deck\/(.+)$/.exec(path) ?? [];
  if (id === undefined) return <Trouble message={say(DEAD_ENDS.link)} />;
  return cardChoice(id).deckId ? (
    <PrintScreen given={id} />
  ) : (
    <Trouble message={say(DEAD_ENDS.deck)} />
  );
}
