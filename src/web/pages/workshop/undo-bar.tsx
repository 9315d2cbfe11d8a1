import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { tableWords } from '../../ui/words.js';
import { emptyBin, lastDeletion, undoDeletion, type Deletion } from './bin.js';
import { useStored } from './stored.js';
import { cardLabel, workshopWords } from './words.js';

/** Offers to undo deletions, the latest first, until it is closed. It has no time limit. */
export function UndoBar(): JSX.Element | null {
  const t = workshopWords.value;
  const last = useStored(lastDeletion);
  const message = last && describe(last);
  const undo = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!message) return;
    announce(message);
    // What was deleted took the focus with it.
    if (document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, [message]);
  if (!message) return null;
  const restore = (): void => {
    undoDeletion();
    announce(t.restored);
  };
  return (
    <div class="undo-bar panel">
      <p>{message}</p>
      <Button primary icon="undo" ref={undo} onClick={restore}>
        {tableWords.value.undo}
      </Button>
      <Button round icon="close" label={t.forget} onClick={emptyBin} />
    </div>
  );
}

function describe(deletion: Deletion): string {
  const t = workshopWords.value;
  if (deletion.kind === 'draft') return t.discarded;
  const { kind, deck, place } = deletion;
  const [card] = deck.cards;
  return t.deleted(t.quoted(kind === 'card' && card ? cardLabel(card, place) : deck.title));
}
