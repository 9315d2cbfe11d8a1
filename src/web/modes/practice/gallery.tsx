import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { builtInDeck } from '../../../cards/built-in.js';
import { LEVELS, type Card, type Level } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { formatTime } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { chosenDeck, sourceOf } from '../../play/set-up/source.js';
import { Button } from '../../ui/button.js';
import { WrappedName } from '../../ui/wrapped-name.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { cardRecord } from '../../data/progress/store.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { cardName } from '../../play/table/names.js';
import { Page } from '../../ui/page.js';
import { chooseSolo, soloChoices } from '../../play/solo/choices.js';
import './gallery.css';
import { useChild } from '../../play/solo/child.js';
import { StarRow } from '../../play/solo/parts.js';

export type BuiltInDecks = Readonly<Record<SetName, readonly Card[]>>;

export async function builtInDecks(): Promise<BuiltInDecks> {
  const [classic, twoTone] = await Promise.all([builtInDeck('classic'), builtInDeck('two-tone')]);
  return { classic, 'two-tone': twoTone };
}

export function Gallery({ decks }: { decks: BuiltInDecks }): JSX.Element {
  const [choices, setChoices] = useState(soloChoices);
  const { set, level, kind, idea } = sourceOf(choices);
  const own = chosenDeck(choices);
  const levelPart = kind === 'expert' || (kind && level === 'mixed') ? [] : [level];
  const endless = [
    own ? ['deck', own.id] : ['fresh', set],
    kind ?? [],
    own ? [] : levelPart,
    idea ?? [],
  ].flat();
  return (
    <Page title={t`Practice`} back="#/solo" class="solo-gallery">
      <div class="panel gallery-choices">
        <CardsField
          value={choices}
          origins={['built-in', 'own']}
          needed={1}
          onChange={(change) => setChoices(chooseSolo(change))}
        />
        {(!own || kind) && (
          <Button primary icon="play" onClick={() => navigate(`practice/${endless.join('/')}`)}>
            {own ? t`Play` : t`Endless fresh cards`}
          </Button>
        )}
      </div>
      {/* A variant has no gallery, whose pictures would show what it hides. */}
      {kind ? null : own ? (
        <Shelves set={own.set} cards={own.cards} path={`deck/${own.id}`} />
      ) : (
        <Shelves set={set} cards={decks[set]} path={set} only={level} />
      )}
    </Page>
  );
}

export function DeckGallery({ deck }: { deck: PlayableDeck }): JSX.Element {
  return (
    <Page title={deck.title} back="#/practice" class="solo-gallery">
      <Shelves set={deck.set} cards={deck.cards} path={`deck/${deck.id}`} />
    </Page>
  );
}

export function cardTitle(card: Card, number: number): string {
  return cardName(card) || t`Card ${{ number: card.ownNumber ?? number }}`;
}

interface ShelvesProps {
  set: SetName;
  cards: readonly Card[];
  /** Card `N` is played at `#/practice/PATH/N`. */
  path: string;
  only?: Level | 'mixed';
}

/** The link of the card last opened, so that coming back finds the same place in the gallery. */
let lastOpened: string | null = null;

function Shelves({ set, cards, path, only = 'mixed' }: ShelvesProps): JSX.Element {
  const progress = useProgress();
  const child = useChild().value;
  useLayoutEffect(() => {
    const link = Array.from(document.links).find((a) => a.getAttribute('href') === lastOpened);
    link?.scrollIntoView({ block: 'nearest' });
  }, []);
  const entries = cards.map((card, i) => ({
    card,
    number: i + 1,
    record: cardRecord(set, card.pattern, progress),
  }));
  const shelves = LEVELS.map((level) => ({
    level,
    shelf: entries.filter(({ card }) => card.level === level),
  })).filter(({ level, shelf }) => shelf.length > 0 && [level, 'mixed'].includes(only));
  return (
    <>
      {shelves.map(({ level, shelf }) => (
        <section key={level}>
          <header>
            <h2>{say(LEVEL_LABELS[level])}</h2>
            <p class="quiet">
              {t`${{ stars: shelf.reduce((sum, { record }) => sum + (record?.stars ?? 0), 0) }} of ${{ of: 3 * shelf.length }} stars`}
            </p>
          </header>
          <ul>
            {shelf.map(({ card, number, record }) => (
              <li key={number}>
                <Button
                  bare
                  href={`#/practice/${path}/${number}`}
                  onClick={({ currentTarget }) => (lastOpened = currentTarget.getAttribute('href'))}
                >
                  <PatternPicture pattern={card.pattern} />
                  <WrappedName name={cardTitle(card, number)} />
                  <StarRow stars={record?.stars ?? 0} />
                  <small>
                    {!child && typeof record?.time === 'number' && formatTime(record.time)}
                  </small>
                </Button>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="quiet">{t`One star for building a card, two without hints, and three if you are also quick and right at the first call.`}</p>
    </>
  );
}
