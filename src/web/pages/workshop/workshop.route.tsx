import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { EditorScreen } from './editor-screen.js';
import { DeckScreen } from './deck-screen.js';
import { ImportScreen } from './import-screen.js';
import { ShelfScreen } from './shelf-screen.js';
import './workshop.css';

/** `#/workshop` lists the decks. Under it are `deck/ID`, `card/DRAFT` and `import`. */
export default function Workshop({ path }: RouteProps): JSX.Element {
  const [, kind, id = ''] = /^(deck|card)\/(\w+)$/.exec(path) ?? [];
  if (path === '') return <ShelfScreen />;
  if (path === 'import') return <ImportScreen />;
  if (kind === 'deck') return <DeckScreen id={id} />;
  if (kind === 'card') return <EditorScreen id={id} />;
  return <Trouble message={say(DEAD_ENDS.link)} />;
}
