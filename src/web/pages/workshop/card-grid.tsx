import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { repeatsIn } from '../../../cards/repeats.js';
import { LEVEL_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { describePattern } from '../../play/cloth/speech.js';
import type { OwnCard } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Icon } from '../../ui/icon.js';
import { ICONS } from './icons.js';
import { cardLabel, quoted } from './words.js';

/** Cards are drawn this many at a time, so that a deck of thousands opens at once. */
const PAGE = 60;

/** The id of the card that has just left the editor. Its deck opens on it. */
export const justSaved = signal<string | null>(null);

type Shown = Omit<OwnCard, 'id'> & { readonly id?: string };

interface CardGridProps {
  cards: readonly Shown[];
  /** Makes each card a button. */
  onOpen?: (index: number) => void;
  /** List items before the cards. */
  children?: ComponentChildren;
}

export function CardGrid({ cards, onOpen, children }: CardGridProps): JSX.Element {
  const [fresh] = useState(() => cards.findIndex(({ id }) => id === justSaved.peek()));
  const [count, setCount] = useState(PAGE);
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    justSaved.value = null;
    list.current?.querySelector('.fresh')?.scrollIntoView({ block: 'nearest' });
  }, []);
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
        <PatternPicture
          pattern={card.pattern}
          label={onOpen ? undefined : describePattern(card.pattern)}
        />
        <bdi>{cardLabel(card, index)}</bdi>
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
      <ul ref={list} class="own-cards">
        {children}
        {cards.slice(0, count).map((card, index) => (
          <li key={card.id ?? index} class={index === fresh ? 'fresh' : undefined}>
            {onOpen ? (
              <Button bare class="own-card" onClick={() => onOpen(index)}>
                {face(card, index)}
              </Button>
            ) : (
              <div class="own-card">{face(card, index)}</div>
            )}
          </li>
        ))}
      </ul>
      {cards.length > count && (
        <Button onClick={() => setCount(2 * count)}>
          {t`Show more (${{ hidden: cards.length - count }} left)`}
        </Button>
      )}
    </>
  );
}

function Warning({ text }: { text: string }): JSX.Element {
  return (
    <small class="card-warning">
      <Icon icon={ICONS.warning} /> {text}
    </small>
  );
}
