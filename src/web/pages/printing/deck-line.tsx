import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CardChoice } from '../../../cards/deal.js';
import { nameOfDeck } from '../../../print/deck-name.js';
import type { Language } from '../../../text/language.js';
import { useStored } from '../../data/decks/use-stored.js';
import { pageWording, wordingOf } from '../../platform/other-language.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import {
  areCardsKept,
  askForOthers,
  deckToPrint,
  versionOf,
  worded,
  type DeckToPrint,
  type PrintedChoice,
} from './kept-decks.js';

/** The chosen cards, as any tab changes them. While others load, the last stay. */
export function useDeckToPrint(choice: CardChoice): DeckToPrint | null {
  const [found, setFound] = useState<DeckToPrint | null>(null);
  const version = useStored(() => versionOf(choice), [choice]);
  useLayoutEffect(() => {
    let wanted = true;
    // Cards that do not load are reported by the download.
    void deckToPrint(choice)
      .catch(() => null)
      .then((deck) => wanted && setFound(deck));
    return () => (wanted = false);
  }, [choice, version]);
  return found;
}

/** The name that the pages will have, and the way to other cards. */
export function DeckLine(
  props: DeckToPrint & { choice: PrintedChoice; language: Language },
): JSX.Element {
  const { deck, others, choice, language } = props;
  // A language that does not load is reported by the download.
  const wording = wordingOf(language);
  const { say, language: lang } = typeof wording === 'string' ? pageWording() : wording;
  const [asking, ask] = useState(false);
  const line = useRef<HTMLParagraphElement>(null);
  const answer = (yes: boolean): void => {
    if (yes) askForOthers(choice);
    ask(false);
    line.current?.focus();
  };
  return (
    <div class="printing-deck stack">
      <p ref={line} tabIndex={-1} aria-live="polite">
        {t`Name on every page:`}{' '}
        <b>
          <bdi lang={lang}>{nameOfDeck(say, worded(deck, choice, say))}</bdi>
        </b>
        {others === 'fresh' && !areCardsKept() && (
          <span class="printing-fault">{t`This browser cannot keep these cards. Download their answer key with them.`}</span>
        )}
        {others === 'fresh' && areCardsKept() && (
          <small class="quiet">{t`These cards are kept, so an answer key that you download later fits them.`}</small>
        )}
        {others === 'edited' && (
          <span class="printing-fault">{t`You have edited this deck since you printed it. These are its cards as they were, so that the answer key fits.`}</span>
        )}
        {others === 'deleted' && (
          <span class="printing-fault">{t`You have deleted this deck. These are its cards as you printed them, so that the answer key fits.`}</span>
        )}
      </p>
      {(others === 'fresh' || others === 'edited') &&
        (asking ? (
          <Confirm
            text={t`You won’t be able to print these cards or their answer key again.`}
            yes={t`Replace them`}
            no={t`Keep them`}
            onYes={() => answer(true)}
            onNo={() => answer(false)}
          />
        ) : (
          <Button onClick={() => ask(true)}>
            {others === 'fresh' ? t`Make other cards` : t`Use the edited deck`}
          </Button>
        ))}
    </div>
  );
}
