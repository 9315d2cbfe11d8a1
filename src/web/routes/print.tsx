import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { readDeck } from '../decks/store.js';
import { PrintScreen } from '../printing/print-screen.js';
import { printingWords } from '../printing/words.js';
import { Trouble } from '../ui/page.js';

/** `#/print` starts from a built-in deck, and `#/print/deck/ID` from one of the player's own. */
export default function Print({ path }: RouteProps): JSX.Element {
  if (path === '') return <PrintScreen given={undefined} />;
  const [, id] = /^deck\/(.+)$/.exec(path) ?? [];
  if (id === undefined) return <Trouble message={appWords.value.unknownLink} />;
  const deck = readDeck(id);
  return deck ? <PrintScreen given={deck} /> : <Trouble message={printingWords.value.noSuchDeck} />;
}
