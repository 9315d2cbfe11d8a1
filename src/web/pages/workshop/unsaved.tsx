import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { isDeckSaved } from '../../data/decks/store.js';
import { useStored } from '../../data/decks/use-stored.js';
import { Warning } from './card-grid.js';

/** Marks a deck that the browser's storage has refused, which the page's notice does not name. */
export function Unsaved({ deckId }: { deckId: string }): JSX.Element | null {
  const isSaved = useStored(() => isDeckSaved(deckId), [deckId]);
  return isSaved ? null : <Warning text={t`Not saved. Share it before you close this page.`} />;
}
