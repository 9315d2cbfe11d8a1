import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { emptyBin, lastDeletion, undoDeletion, type Deletion } from './bin.js';
import { cardToShow } from './card-grid.js';
import { useStored } from '../../data/decks/use-stored.js';
import { cardLabel, quoted } from './words.js';
import './undo-bar.css';

/** Offers to undo deletions, the latest first, until it is closed. It has no time limit. */
export function UndoBar(): JSX.Element | null {
  const last = useStored(lastDeletion);
  const message = last && describe(last);
  const undo = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!message) return;
    announce(message);
    // What was deleted took the focus with it.
    if (document.activeElement === document.body) undo.current?.focus({ preventScroll: true });
  }, [message]);
  if (!last || !message) return null;
  const restore = (): void => {
    if (last.kind === 'card') cardToShow.value = last.deck.cards[0]?.id ?? null;
    undoDeletion();
    announce(t`It’s back.`);
  };
  const close =
    last.kind === 'update' ? t`Close, and keep the update` : t`Close, and delete for good`;
  return (
    <div class="undo-bar panel">
      <p>{message}</p>
      <Button primary icon="undo" ref={undo} onClick={restore}>
        {t`Undo`}
      </Button>
      <Button round icon="close" label={close} onClick={emptyBin} />
    </div>
  );
}

function describe(deletion: Deletion): string {
  if (deletion.kind === 'draft') return t`Unfinished card thrown away.`;
  if (deletion.kind === 'update') return t`Updated ${{ name: quoted(deletion.deck.title) }}.`;
  const { kind, deck, place } = deletion;
  const [card] = deck.cards;
  return t`Deleted ${{ name: quoted(kind === 'card' && card ? cardLabel(card, place) : deck.title) }}.`;
}
