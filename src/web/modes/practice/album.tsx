import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { builtInDeck } from '../../../cards/built-in.js';
import type { Card } from '../../../cards/card.js';
import type { CardSource } from '../../../cards/deal.js';
import type { SetName } from '../../../rules/kumi.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { lineOf } from '../../platform/format.js';
import { navigate } from '../../platform/navigation.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { chosenDeck, sourceOf } from '../../play/set-up/source.js';
import { foldedWords, rungName } from '../../play/set-up/words.js';
import { chooseSolo, soloChoices } from '../../play/solo/choices.js';
import { Loaded } from '../../play/solo/loaded.js';
import { Button } from '../../ui/button.js';
import { Meter } from '../../ui/meter.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import './album.css';
import { takeLastPlayed } from './keep.js';
import { AlbumShelf } from './shelf.js';
import { chosenCards, deckShelves, nextIn, otherShelves } from './shelves.js';
import type { Numbered, PracticeDeck } from './shelves.js';

export type BuiltInDecks = Readonly<Record<SetName, readonly Card[]>>;

export async function builtInDecks(): Promise<BuiltInDecks> {
  const [classic, twoTone] = await Promise.all([builtInDeck('classic'), builtInDeck('two-tone')]);
  return { classic, 'two-tone': twoTone };
}

export function ownPracticeDeck({ id, set, cards }: PlayableDeck): PracticeDeck {
  return { set, cards, path: `deck/${id}` };
}

/** The player's pictures, of whichever cards they choose. */
export function Album({ decks }: { decks: BuiltInDecks }): JSX.Element {
  const [choices, setChoices] = useState(soloChoices);
  const [source, own] = [sourceOf(choices), chosenDeck(choices)];
  const { set } = source;
  const deck = own ? ownPracticeDeck(own) : { set, cards: decks[set], path: set };
  // A phone leads with the pictures, so there the ladder too is folded away.
  const [hasRoom] = useState(() => matchMedia('(min-width: 900px)').matches);
  const line = lineOf([own?.title ?? rungName(source), ...foldedWords(source)]);
  return (
    <AlbumPage title={t`Practice`} {...{ deck, source }}>
      <CardsField
        value={choices}
        needed={1}
        onChange={(change) => setChoices(chooseSolo(change))}
        {...(!hasRoom && { folded: { title: t`Cards`, line } })}
      />
    </AlbumPage>
  );
}

export function DeckAlbum({ deck }: { deck: PlayableDeck }): JSX.Element {
  const source = { set: deck.set, level: 'mixed', deck: deck.cards } as const;
  return (
    <AlbumPage title={deck.title} back="#/practice" deck={ownPracticeDeck(deck)} source={source} />
  );
}

interface Chosen {
  deck: PracticeDeck;
  source: CardSource;
}

/** Where a source's cards come one after another. */
function endlessRoute({ deck, source }: Chosen): string {
  const { set, level, kind, idea } = source;
  if (source.deck) return `practice/${deck.path}/${kind ?? 1}`;
  const needsLevel = !kind || (kind !== 'expert' && level !== 'mixed');
  return ['practice/fresh', set, kind, needsLevel && level, idea].filter(Boolean).join('/');
}

function AlbumPage(
  props: Chosen & { title: string; back?: string; children?: ComponentChildren },
): JSX.Element {
  const { title, back = '#/solo', deck, source, children } = props;
  const [last] = useState(takeLastPlayed);
  const choice = [deck.path, source.level, source.fresh, source.kind].join();
  const [firstChoice] = useState(choice);
  return (
    <Page wide title={title} back={back} class="album">
      {children && <div class="album-choice">{children}</div>}
      <Loaded key={choice} load={() => chosenCards(deck, source)}>
        {(cards) => (
          <Pictures {...{ deck, source, cards }} last={choice === firstChoice ? last : null} />
        )}
      </Loaded>
    </Page>
  );
}

function Pictures(props: Chosen & { cards: Numbered[]; last: string | null }): JSX.Element {
  const { deck, source, cards, last } = props;
  const progress = useProgress();
  useLayoutEffect(() => {
    document.querySelector('.album .last')?.scrollIntoView({ block: 'nearest' });
  }, []);
  const chosen = deckShelves(deck, cards, progress);
  const entries = chosen.flatMap((shelf) => shelf.entries);
  const others = otherShelves(deck, source, entries, progress);
  const lit = entries.filter(({ record }) => record).length;
  const next = nextIn(entries);
  return (
    <>
      <div class="album-count">
        {entries.length > 0 ? (
          <>
            <p>{t`Pictures lit: ${lit} of ${{ of: entries.length }}`}</p>
            <Meter share={lit / entries.length} />
          </>
        ) : (
          <p>{t`Pictures lit: ${{ lit: others.flatMap((shelf) => shelf.entries).length }}`}</p>
        )}
      </div>
      <div class="album-play">
        <Button primary icon="play" onClick={() => navigate(next?.route ?? endlessRoute(props))}>
          {next ? t`Next card` : source.deck ? t`Play` : t`Endless fresh cards`}
        </Button>
      </div>
      <div class="album-shelves stack">
        {[...chosen, ...others].map((shelf) => (
          <AlbumShelf key={shelf.name} {...{ shelf, next, last }} />
        ))}
        {chosen.length + others.length === 0 && (
          <p class="album-empty">
            <Emblem pattern="..Y../.YOY./YOMOY/.YOY./..Y.." />
            {t`Each card that you build will glow here.`}
          </p>
        )}
        <p class="quiet">{t`One star for building a card, two without hints, and three if you are also quick and right at the first call.`}</p>
      </div>
    </>
  );
}
