import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatDeckFile } from '../../cards/deck-file.js';
import { grade } from '../../cards/grade.js';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { describePattern } from '../cloth/speech.js';
import { parseDeckLink, type LinkedDeck } from '../decks/link.js';
import { addDeck, listDecks, type Deck } from '../decks/store.js';
import { PatternPicture } from '../pictures/pattern.js';
import { Dialog } from '../ui/dialog.js';
import { Icon } from '../ui/icon.js';
import { Page, Trouble } from '../ui/page.js';
import { CardGrid } from './card-grid.js';
import { findingOn } from './finding.js';
import { ICONS } from './icons.js';
import { PlayMenu } from './play-menu.js';
import { summaryOf, workshopWords } from './words.js';

/** A card or a deck that came by link. Opening it stores nothing. */
export function LinkScreen({ link }: { link: string }): JSX.Element {
  const linked = useMemo(() => parseDeckLink(link), [link]);
  if ('fault' in linked) return <Trouble message={workshopWords.value.linkFaults[linked.fault]} />;
  return <Linked linked={linked} />;
}

function Linked({ linked }: { linked: LinkedDeck }): JSX.Element {
  const t = workshopWords.value;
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
  const title = linked.title ?? only?.name ?? (only ? t.sharedCard : t.untitled);
  const deck = { id: '', title, set, cards };
  const finding = only && findingOn(only.pattern, set);
  return (
    <Page title={title} class={only ? 'workshop' : 'workshop wide-deck'}>
      <div class="deck-bar">
        <p class="quiet">{summaryOf(deck)}</p>
        <div class="row">
          <button
            class="button primary"
            disabled={!cards.some(({ level }) => level)}
            onClick={() => setPlaying(true)}
          >
            <Icon icon="play" />
            {appWords.value.play}
          </button>
          <button class="button" onClick={() => navigate(`workshop/deck/${keep(deck)}`)}>
            <Icon icon={ICONS.add} />
            {t.keep}
          </button>
        </div>
      </div>
      {only && finding ? (
        <div class="panel stack">
          <div class="large-card">
            <PatternPicture pattern={only.pattern} label={describePattern(only.pattern)} />
          </div>
          <p>
            <strong>{finding.headline}</strong> {finding.detail}
          </p>
        </div>
      ) : (
        <CardGrid cards={cards} />
      )}
      {playing && (
        <Dialog title={t.playDeck} onClose={() => setPlaying(false)}>
          <PlayMenu deck={deck} storedId={() => keep(deck)} />
          <p class="quiet">{t.keptByPlaying}</p>
        </Dialog>
      )}
    </Page>
  );
}

/** Stores the deck, unless the same one is there already, and gives its id. */
function keep(deck: Deck): string {
  const file = formatDeckFile(deck);
  const same = listDecks().find((other) => formatDeckFile(other) === file);
  return (same ?? addDeck(deck.title, deck.set, deck.cards)).id;
}
