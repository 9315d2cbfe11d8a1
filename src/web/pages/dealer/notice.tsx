import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { KIND_LABELS } from '../../../text/labels.js';
import { useStored } from '../../data/decks/use-stored.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { chooseSource, deckNews, state } from './state.js';

/** Says where the cards in play are not the ones that the workshop or the choices now name. */
export function Notice(): JSX.Element {
  const { deck, own, pile, kind, seed } = state.value;
  const news = useStored(() => deckNews(state.peek()), [seed]);
  return (
    <div class="dealer-notice" role="status">
      {news === 'edited' && (
        <>
          <p>{t`This deck has been edited.`}</p>
          <Button onClick={() => chooseSource({ deck })}>{t`Use the edited deck`}</Button>
        </>
      )}
      {news === 'gone' && (
        <p>
          {own
            ? t`This deck is gone from the workshop. Its cards stay here until you choose others.`
            : t`Your deck is gone from the workshop, so these are the game’s own cards.`}
        </p>
      )}
      {kind && pile && !pile.cards[0]?.kind && (
        <p>{t`No card of this deck suits ${{ kind: say(KIND_LABELS[kind]) }}, so it is played as it is.`}</p>
      )}
    </div>
  );
}
