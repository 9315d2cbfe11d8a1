import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { readDeck } from '../../data/decks/store.js';
import { PrintScreen } from './print-screen.js';
import { Trouble } from '../../ui/page.js';

/** `#/print` starts from a built-in deck, and `#/print/deck/ID` from one of the player's own. */
export default function Print({ path }: RouteProps): JSX.Element {
  if (path === '') return <PrintScreen given={undefined} />;
  const [, id] = /^deck\/(.+)$/.exec(path) ?? [];
  if (id === undefined)
    return <Trouble message={t`This link leads nowhere. It may have been cut short.`} />;
  const deck = readDeck(id);
  return deck ? (
    <PrintScreen given={deck} />
  ) : (
    <Trouble message={t`This deck is not saved on this device.`} />
  );
}
