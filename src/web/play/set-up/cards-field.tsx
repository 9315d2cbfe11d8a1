import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CARD_KINDS, type CardKind } from '../../../cards/card.js';
import { settled, type CardChoice } from '../../../cards/deal.js';
import type { SetName } from '../../../rules/kumi.js';
import { SET_LABELS } from '../../../text/labels.js';
import { playableDeck, playableDecks, type PlayableDeck } from '../../data/decks/store.js';
import { useStored } from '../../data/decks/use-stored.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { LevelChoice, SetChoice } from '../../ui/fields/card-choice.js';
import { KindField } from './kind-field.js';

const ORIGIN_LABELS = {
  'built-in': msg`Built-in`,
  fresh: msg`Fresh`,
  own: msg`My decks`,
};

const ORIGINS = ['built-in', 'fresh', 'own'] as const;

type Origin = (typeof ORIGINS)[number];

interface ListedDeck {
  readonly title: string;
  readonly set: SetName;
  readonly size: number;
}

interface CardsFieldProps {
  value: CardChoice;
  /** The deck in play, if it is none of those stored here, as a room's may be. */
  otherDeck?: ListedDeck | null;
  /** Gets only what has changed. */
  onChange: (change: Partial<CardChoice>) => void;
  /** Where this mode can take cards from. By default, anywhere. */
  origins?: readonly Origin[];
  /** For a mode that sets the levels itself. */
  noLevel?: boolean;
  /** The variants that this mode can play. By default, all. */
  kinds?: readonly CardKind[];
  /** From `cardsNeeded`: the form says when a deck will be filled up. */
  needed?: number;
  disabled?: boolean;
}

/** The decks with a card to play, and the chosen one even without: a link may have chosen it. */
function decksFor({ deckId }: CardChoice): PlayableDeck[] {
  const [decks, chosen] = [playableDecks(), deckId ? playableDeck(deckId) : undefined];
  return chosen && !decks.some(({ id }) => id === deckId) ? [...decks, chosen] : decks;
}

/** The one form that chooses cards: their origin, the set and level or the deck, and the variant. */
export function CardsField(props: CardsFieldProps): JSX.Element {
  const { value, onChange, origins = ORIGINS, kinds = CARD_KINDS } = props;
  const { otherDeck, noLevel, needed = 0, disabled } = props;
  // The set and level that Expert implies are shown and not stored, so that leaving it undoes them.
  const { set, level } = settled(value);
  const expert = value.kind === 'expert';
  const decks = useStored(() => (origins.includes('own') ? decksFor(value) : []), [value.deckId]);
  const listed = [
    ...(otherDeck ? [{ ...otherDeck, id: '' }] : []),
    ...decks.map((deck) => ({ ...deck, size: deck.cards.length })),
  ];
  const chosen = listed.find(({ id }) => id === (otherDeck ? '' : value.deckId));
  const own = decks.find(({ id }) => id === value.deckId);
  const offered = origins.filter((origin) => origin !== 'own' || listed.length > 0);
  const origin = chosen ? 'own' : value.fresh ? 'fresh' : 'built-in';
  const chooseOrigin = (next: Origin): void =>
    onChange({ fresh: next === 'fresh', deckId: next === 'own' ? (decks[0]?.id ?? null) : null });
  return (
    <>
      {offered.length > 1 && (
        <Choice
          label={t`Cards from`}
          options={offered}
          value={origin}
          show={(option) => say(ORIGIN_LABELS[option])}
          disabled={disabled}
          onChange={chooseOrigin}
        />
      )}
      {chosen ? (
        <>
          <select
            class="field"
            aria-label={t`Deck`}
            translate={false}
            value={chosen.id}
            disabled={disabled}
            onChange={({ currentTarget }) => onChange({ deckId: currentTarget.value })}
          >
            {listed.map(({ id, title, size }) => (
              <option key={id} value={id}>
                {t`${title} (${plural({ cards: size }, { one: '# card', other: '# cards' })})`}
              </option>
            ))}
          </select>
          <p class="quiet" role="status">
            {say(SET_LABELS[chosen.set])}
            {!value.kind &&
              chosen.size < needed &&
              ` · ${t`This match needs ${needed} cards. Built-in ones make up the missing ${{ missing: needed - chosen.size }}.`}`}
          </p>
        </>
      ) : (
        <>
          <SetChoice
            value={set}
            disabled={disabled || expert}
            onChange={(set) => onChange({ set })}
          />
          {!noLevel && (
            <LevelChoice
              value={level}
              disabled={disabled || expert}
              onChange={(level) => onChange({ level })}
            />
          )}
        </>
      )}
      {kinds.length > 0 && (
        <KindField
          {...{ kinds, needed, disabled }}
          value={value.kind ?? null}
          deck={own}
          onChange={(kind) => onChange({ kind })}
        />
      )}
    </>
  );
}
