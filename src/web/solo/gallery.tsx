import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { builtInDeck } from '../../cards/built-in.js';
import { LEVELS, type Card } from '../../cards/card.js';
import type { SetName } from '../../rules/kumi.js';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { playableDecks, type PlayableDeck } from '../decks/store.js';
import { LevelChoice, SetChoice } from '../local/card-choice.js';
import { PatternPicture } from '../pictures/pattern.js';
import { cardRecord } from '../progress/store.js';
import { useProgress } from '../progress/use-progress.js';
import { cardName } from '../table/names.js';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';
import { chooseSolo, soloChoices } from './choices.js';
import './gallery.css';
import { StarRow } from './parts.js';
import { formatTime, soloWords } from './words.js';

export type BuiltInDecks = Readonly<Record<SetName, readonly Card[]>>;

export async function builtInDecks(): Promise<BuiltInDecks> {
  const [classic, twoTone] = await Promise.all([builtInDeck('classic'), builtInDeck('two-tone')]);
  return { classic, 'two-tone': twoTone };
}

export function Gallery({ decks }: { decks: BuiltInDecks }): JSX.Element {
  const t = soloWords.value.practice;
  const [{ set, level }, setChoices] = useState(soloChoices);
  const own = playableDecks();
  return (
    <Page title={appWords.value.modes.practice} class="solo-gallery">
      <div class="panel gallery-choices">
        <SetChoice value={set} onChange={(set) => setChoices(chooseSolo({ set }))} />
        <LevelChoice value={level} onChange={(level) => setChoices(chooseSolo({ level }))} />
        <button class="button primary" onClick={() => navigate(`practice/fresh/${set}/${level}`)}>
          <Icon icon="play" />
          {t.endless}
        </button>
      </div>
      {own.length > 0 && (
        <nav class="row" aria-label={t.ownDecks}>
          {own.map(({ id, title }) => (
            <a key={id} class="button" href={`#/practice/deck/${id}`}>
              <bdi>{title}</bdi>
            </a>
          ))}
        </nav>
      )}
      <Shelves set={set} cards={decks[set]} path={set} />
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
  return cardName(card) || soloWords.value.practice.card(number);
}

interface ShelvesProps {
  set: SetName;
  cards: readonly Card[];
  /** Card `N` is played at `#/practice/PATH/N`. */
  path: string;
}

/** The link of the card last opened, so that coming back finds the same place in the gallery. */
let lastOpened = '';

function Shelves({ set, cards, path }: ShelvesProps): JSX.Element {
  const t = soloWords.value;
  const progress = useProgress();
  useLayoutEffect(() => {
    const link = Array.from(document.links).find(({ href }) => href === lastOpened);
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
  })).filter(({ shelf }) => shelf.length > 0);
  return (
    <>
      {shelves.map(({ level, shelf }) => (
        <section key={level}>
          <header>
            <h2>{appWords.value.levels[level]}</h2>
            <p class="quiet">
              {t.practice.starsWon(
                shelf.reduce((sum, { record }) => sum + (record?.stars ?? 0), 0),
                3 * shelf.length,
              )}
            </p>
          </header>
          <ul>
            {shelf.map(({ card, number, record }) => (
              <li key={number}>
                <a
                  href={`#/practice/${path}/${number}`}
                  onClick={(event) => (lastOpened = event.currentTarget.href)}
                >
                  <PatternPicture pattern={card.pattern} />
                  <bdi>{cardTitle(card, number)}</bdi>
                  <StarRow stars={record?.stars ?? 0} />
                  <small>{typeof record?.time === 'number' && formatTime(record.time)}</small>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p class="quiet">{t.practice.starRule}</p>
    </>
  );
}
