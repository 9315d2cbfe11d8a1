import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { grade } from '../../../cards/grade.js';
import { navigate } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { describePattern } from '../../play/cloth/speech.js';
import { parseDeckLink, type LinkedDeck } from '../../data/decks/link.js';
import { keepDeck } from '../../data/decks/merge.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Page, Trouble } from '../../ui/page.js';
import { CardGrid } from './card-grid.js';
import { findingOn } from './finding.js';
import { ICONS } from './icons.js';
import { MarkedPicture } from './marked-picture.js';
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
          <Button
            primary
            icon="play"
            disabled={!cards.some(({ level }) => level)}
            onClick={() => setPlaying(true)}
          >
            {appWords.value.play}
          </Button>
          <Button
            icon={ICONS.add}
            onClick={() => navigate(`workshop/deck/${keepDeck(title, set, cards)}`)}
          >
            {t.keep}
          </Button>
        </div>
      </div>
      {only && finding ? (
        <div class="panel stack">
          <div class="large-card">
            <MarkedPicture
              marked={finding.faults}
              pattern={only.pattern}
              label={describePattern(only.pattern)}
            />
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
          <PlayMenu deck={deck} storedId={() => keepDeck(title, set, cards)} />
          <p class="quiet">{t.keptByPlaying}</p>
        </Dialog>
      )}
    </Page>
  );
}
