import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { repeatsIn } from '../../../cards/repeats.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import type { OwnCard } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Icon } from '../../ui/icon.js';
import { reveal } from '../../ui/reveal.js';
import { WrappedName } from '../../ui/wrapped-name.js';
import { ICONS } from './icons.js';
import { cardLabel, quoted } from './words.js';
import './card-grid.css';

/** Cards are drawn this many at a time, so that a deck of thousands opens at once. */
const PAGE = 60;

/** The id of a card that has just left the editor or the bin. Its deck shows it, wherever it lies. */
export const cardToShow = signal<string | null>(null);

type Shown = Omit<OwnCard, 'id'> & { readonly id?: string };

interface CardGridProps {
  cards: readonly Shown[];
  onOpen: (index: number) => void;
  /** List items before the cards. */
  children?: ComponentChildren;
}

export function CardGrid({ cards, onOpen, children }: CardGridProps): JSX.Element {
  const [fresh, setFresh] = useState<string>();
  /** The places of the first card drawn, and of the one after the last. */
  const [[from, count], setRange] = useState<readonly [number, number]>([0, PAGE]);
  const [brought, setBrought] = useState<number>();
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    const place = cards.findIndex(({ id }) => id === cardToShow.value);
    if (place < 0) return;
    cardToShow.value = null;
    setFresh(cards[place]?.id);
    if (place < from || place >= count) setRange([Math.max(0, place - 2 * PAGE), place + PAGE]);
  }, [cards, cardToShow.value]);
  useLayoutEffect(() => reveal(list.current?.querySelector('.fresh') ?? null), [fresh]);
  /** The button that was pressed may go, so the focus moves to the nearest card that it brought. */
  const widen = (range: readonly [number, number], place: number): void => {
    setRange(range);
    setBrought(place);
  };
  useLayoutEffect(
    () => list.current?.querySelector<HTMLElement>(`[data-place="${brought}"] button`)?.focus(),
    [brought],
  );
  // A repeat is of an earlier card, so those not yet shown do not matter.
  const repeats = useMemo(() => {
    const found = repeatsIn(cards.slice(0, count).map(({ pattern }) => pattern));
    return new Map(found.map((repeat) => [repeat.index, repeat]));
  }, [cards, count]);

  const face = (card: Shown, index: number): JSX.Element => {
    const repeat = repeats.get(index);
    const other = repeat && cards[repeat.of];
    return (
      <>
        <PatternPicture pattern={card.pattern} />
        <WrappedName name={cardLabel(card, index)} />
        {card.level ? (
          <small>{say(LEVEL_LABELS[card.level])}</small>
        ) : (
          <Warning text={t`Can’t be built`} />
        )}
        {other && <Warning text={t`Repeats ${{ other: quoted(cardLabel(other, repeat.of)) }}`} />}
      </>
    );
  };
  return (
    <>
      {from > 0 && (
        <Button onClick={() => widen([Math.max(0, 2 * from - count), count], from - 1)}>
          {t`Show earlier cards (${{ hidden: from }} left)`}
        </Button>
      )}
      <ul ref={list} class="own-cards">
        {children}
        {cards.slice(from, count).map((card, i) => (
          <li
            key={card.id ?? from + i}
            data-place={from + i}
            class={fresh && card.id === fresh ? 'fresh' : undefined}
          >
            <Button bare class="own-card" onClick={() => onOpen(from + i)}>
              {face(card, from + i)}
            </Button>
          </li>
        ))}
      </ul>
      {cards.length > count && (
        <Button onClick={() => widen([from, 2 * count - from], count)}>
          {t`Show more (${{ hidden: cards.length - count }} left)`}
        </Button>
      )}
    </>
  );
}

export function Warning({ text }: { text: string }): JSX.Element {
  return (
    <small class="card-warning">
      <Icon icon={ICONS.warning} /> {text}
    </small>
  );
}
