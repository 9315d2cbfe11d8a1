import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { grade } from '../../../cards/grade.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { parseDeckLink, type LinkedDeck } from '../../data/decks/link.js';
import { keepDeck } from '../../data/decks/merge.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Page } from '../../ui/page.js';
import { Trouble } from '../../ui/screen.js';
import { CardFacts } from './card-facts.js';
import { KeepButton } from './keep-button.js';
import { PlayMenu } from './play-menu.js';
import { Preview } from './preview.js';
import { summaryOf } from './words.js';
import './deck-bar.css';

const LINK_FAULTS = {
  damaged: msg`This link was cut short or changed on its way. Ask for it again.`,
  newer: msg`This link needs a newer version of the game.`,
  'too-large': msg`This link is too big to open. Ask for the deck as a file.`,
};

/** A card or a deck that came by link. Opening it stores nothing. */
export function LinkScreen({ link }: { link: string }): JSX.Element {
  const linked = useMemo(() => parseDeckLink(link), [link]);
  if ('fault' in linked) return <Trouble message={say(LINK_FAULTS[linked.fault])} />;
  return <Linked linked={linked} />;
}

function Linked({ linked }: { linked: LinkedDeck }): JSX.Element {
  const [playing, setPlaying] = useState(false);
  const { set } = linked;
  const cards = useMemo(
    () =>
      linked.cards.map((card, i) => ({
        ...card,
        id: String(i),
        level: grade(card.pattern, set)?.level ?? null,
      })),
    [linked],
  );
  const only = cards.length === 1 ? cards[0] : undefined;
  const title = linked.title ?? only?.name ?? (only ? t`A card for you` : t`Deck without a name`);
  const deck = { id: '', title, set, cards };
  return (
    <Page title={title} wide={!only} class="workshop">
      <div class="deck-bar">
        <p class="quiet">{summaryOf(deck)}</p>
        <div class="row">
          <Button
            primary
            icon="play"
            disabled={!cards.some(({ level }) => level)}
            onClick={() => setPlaying(true)}
          >
            {t`Play`}
          </Button>
          <KeepButton arrival={deck} onKept={(id) => navigate(`workshop/deck/${id}`)} />
        </div>
      </div>
      {only ? (
        <div class="panel stack">
          <CardFacts card={only} set={set} />
        </div>
      ) : (
        <Preview set={set} cards={cards} />
      )}
      {playing && (
        <Dialog title={t`Play these cards`} onClose={() => setPlaying(false)}>
          <PlayMenu deck={deck} storedId={() => keepDeck(deck)} />
          <p class="quiet">{t`These also add the cards to your decks.`}</p>
        </Dialog>
      )}
    </Page>
  );
}
