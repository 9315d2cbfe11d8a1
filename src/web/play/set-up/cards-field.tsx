import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { CARD_KINDS, type CardKind } from '../../../cards/card.js';
import { settled, type CardChoice } from '../../../cards/deal.js';
import type { SetName } from '../../../rules/kumi.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { playableDeck, playableDecks, type PlayableDeck } from '../../data/decks/store.js';
import { useStored } from '../../data/decks/use-stored.js';
import { lineOf, type Words } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Choice, Switch } from '../../ui/choice.js';
import { inFold, toRung } from './change.js';
import { DeckSelect } from './deck-select.js';
import { IdeaField } from './idea-field.js';
import { KindField } from './kind-field.js';
import { Ladder } from './ladder.js';
import { MoreFold, type MoreFoldProps } from './more-fold.js';
import { SetField } from './set-field.js';
import { foldedWords } from './words.js';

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

export interface CardsFieldProps {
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
  /** The set-up's one other choice that is not folded. It comes before the ladder. */
  beside?: ComponentChildren;
  /** Under the ladder. */
  note?: ComponentChildren;
  /** For a mode with no ladder and nothing else to choose: there is no fold. */
  unfolded?: boolean;
  /** The set-up's own further choices, which go in the same fold. */
  children?: ComponentChildren;
  /** What is chosen among those, for the fold's line. */
  chosen?: Words;
  /** Puts the ladder in the fold too, under this heading. */
  folded?: Omit<MoreFoldProps, 'children'>;
}

/** The decks with a card to play, and the chosen one even without: a link may have chosen it. */
function decksFor({ deckId }: CardChoice): PlayableDeck[] {
  const [decks, chosen] = [playableDecks(), deckId ? playableDeck(deckId) : undefined];
  return chosen && !decks.some(({ id }) => id === deckId) ? [...decks, chosen] : decks;
}

/**
 * The one chooser of cards: a ladder from Easy to Expert, or the player's own deck in its place.
 * Their origin, set, idea and variant are folded under it.
 */
export function CardsField(props: CardsFieldProps): JSX.Element {
  const { value, onChange, origins = ORIGINS, kinds = CARD_KINDS } = props;
  const { otherDeck, noLevel, needed = 0, disabled, folded } = props;
  const decks = useStored(() => (origins.includes('own') ? decksFor(value) : []), [value.deckId]);
  const listed = [
    ...(otherDeck ? [{ ...otherDeck, id: '' }] : []),
    ...decks.map((deck) => ({ ...deck, size: deck.cards.length })),
  ];
  const deck = listed.find(({ id }) => id === (otherDeck ? '' : value.deckId));
  // What Expert or an idea implies is shown and not stored, so that leaving it undoes that.
  const source = deck ? { ...value, set: deck.set, deck: [] } : value;
  const { set, level, idea = null } = settled(source);
  const hasLadder = !deck && !noLevel;
  const isOnTop = hasLadder && value.kind === 'expert';
  const isMixed = hasLadder && level === 'mixed';
  const variants = kinds.filter((kind) => kind !== 'expert' || !hasLadder);
  const offered = origins.filter((origin) => origin !== 'own' || listed.length > 0);
  const isFresh = origins.includes('fresh') && (value.fresh === true || idea !== null);

  const choose = (change: Partial<CardChoice>): void =>
    onChange(hasLadder ? inFold(value, change) : change);
  const chooseOrigin = (next: Origin): void =>
    onChange({
      fresh: next === 'fresh',
      deckId: next === 'own' ? (decks[0]?.id ?? null) : null,
      ...(value.idea && next !== 'fresh' && { idea: null }),
    });

  const main = deck ? (
    <div class="own-deck">
      <DeckSelect
        decks={listed}
        value={deck.id}
        disabled={disabled}
        onChange={(deckId) => onChange({ deckId })}
      />
      <p class="quiet" role="status">
        {!value.kind &&
          deck.size < needed &&
          t`This match needs ${needed} cards. Built-in ones make up the missing ${{ missing: needed - deck.size }}.`}
      </p>
    </div>
  ) : (
    hasLadder && (
      <div>
        <Ladder
          value={isOnTop ? 'expert' : level}
          withExpert={kinds.includes('expert')}
          disabled={disabled}
          onChange={(rung) => onChange(toRung(value, rung))}
        />
        <p class="quiet" aria-live="polite">
          {isOnTop && say(KIND_DESCRIPTIONS.expert)}
        </p>
      </div>
    )
  );
  const top = (
    <div>
      {main}
      {props.note}
    </div>
  );
  const details = (
    <fieldset class="stack" disabled={disabled}>
      {folded && top}
      {hasLadder && (
        <Switch
          label={t`Mixed levels`}
          on={isMixed}
          onChange={(on) => choose({ level: on ? 'mixed' : 'easy' })}
        />
      )}
      {offered.length > 1 && (
        <Choice
          label={t`Cards from`}
          options={offered}
          value={deck ? 'own' : isFresh ? 'fresh' : 'built-in'}
          show={(option) => say(ORIGIN_LABELS[option])}
          onChange={chooseOrigin}
        />
      )}
      {!deck && <SetField value={set} onChange={(set) => choose({ set })} />}
      {variants.length > 0 && (
        <KindField
          kinds={variants}
          needed={needed}
          value={isOnTop ? null : (value.kind ?? null)}
          deck={decks.find(({ id }) => id === value.deckId)}
          onChange={(kind) => choose({ kind })}
        />
      )}
      {!deck && <IdeaField value={idea} onChange={(idea) => choose({ idea })} />}
    </fieldset>
  );
  if (props.unfolded) return <div class="cards-field">{details}</div>;
  const line = lineOf([
    isMixed && t`Mixed levels`,
    ...foldedWords(source),
    ...(props.chosen ?? []),
  ]);
  return (
    <div class={props.beside ? 'cards-field paired' : 'cards-field'}>
      {props.beside}
      {!folded && top}
      <MoreFold line={line} {...folded}>
        {details}
        {props.children && <div class="stack">{props.children}</div>}
      </MoreFold>
    </div>
  );
}
