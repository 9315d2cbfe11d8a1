import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { Trouble } from '../ui/page.js';
import { BenchScreen } from '../workshop/bench-screen.js';
import { DeckScreen } from '../workshop/deck-screen.js';
import { ImportScreen } from '../workshop/import-screen.js';
import { ShelfScreen } from '../workshop/shelf-screen.js';
import '../workshop/workshop.css';

/** `#/workshop` lists the decks. Under it are `deck/ID`, `card/DRAFT` and `import`. */
export default function Workshop({ path }: RouteProps): JSX.Element {
  const [, kind, id = ''] = /^(deck|card)\/(\w+)$/.exec(path) ?? [];
  if (path === '') return <ShelfScreen />;
  if (path === 'import') return <ImportScreen />;
  if (kind === 'deck') return <DeckScreen id={id} />;
  if (kind === 'card') return <BenchScreen id={id} />;
  return <Trouble message={appWords.value.unknownLink} />;
}
