import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { patternFrom } from '../../../rules/pattern.js';
import { navigate } from '../../platform/navigation.js';
import type { OwnCard } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { spotsOfDraft } from './card-editor.js';
import { deleteDraft } from './bin.js';
import { startDraft, unfinishedDrafts, type Draft } from './drafts.js';
import { useStored } from '../../data/decks/use-stored.js';
import './deck-list.css';

/** Goes to the editor, with a new card or with one to change. */
export function openEditor(deck: Draft['deck'], card: OwnCard | null = null): void {
  navigate(`workshop/card/${startDraft(deck, card).id}`);
}

/** The cards left in the editor: those of one deck, or all. */
export function Unfinished({ deckId }: { deckId?: string }): JSX.Element | null {
  const drafts = useStored(unfinishedDrafts).filter(({ deck }) => !deckId || deck.id === deckId);
  if (drafts.length === 0) return null;
  return (
    <ul class="deck-list">
      {drafts.map((draft) => {
        const spots = spotsOfDraft(draft);
        return (
          <li key={draft.id} class="unfinished">
            <Button bare href={`#/workshop/card/${draft.id}`}>
              <span class="fan">
                {spots.length > 0 && <PatternPicture pattern={patternFrom(spots)} />}
              </span>
              <span>
                <strong>{t`Finish your card`}</strong>
                <bdi class="quiet">{draft.name.trim() || draft.deck.title}</bdi>
              </span>
            </Button>
            <Button
              round
              icon="clear"
              label={t`Throw away this unfinished card`}
              onClick={() => deleteDraft(draft)}
            />
          </li>
        );
      })}
    </ul>
  );
}
