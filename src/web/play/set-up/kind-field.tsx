import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CardKind } from '../../../cards/card.js';
import { settled } from '../../../cards/deal.js';
import { ofKind } from '../../../cards/kinds.js';
import { seededRandom } from '../../../cards/random.js';
import type { Face } from '../../../rules/face.js';
import { KIND_DESCRIPTIONS } from '../../../text/kind-descriptions.js';
import { KIND_LABELS } from '../../../text/labels.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { RUNG_PICTURES } from './ladder.js';

/** The same small card as it is, with a cell covered, and face down. */
function KindPicture({ kind }: { kind: CardKind | null }): JSX.Element {
  if (kind === 'memory') return <span class="card-back" />;
  if (kind === 'mystery') return <PatternPicture pattern={'M?/YC' as Face} />;
  return <Emblem pattern={kind ? RUNG_PICTURES.expert : 'MV/YC'} />;
}

/** Where no match sets a number, a deck with fewer cards than this counts as having few. */
const FEW = 10;

interface KindFieldProps {
  kinds: readonly CardKind[];
  value: CardKind | null;
  onChange: (kind: CardKind | null) => void;
  /** The chosen own deck, not all of whose cards may suit a variant. */
  deck: PlayableDeck | undefined;
  needed: number;
}

/** The variant, with a line on what it changes. */
export function KindField(props: KindFieldProps): JSX.Element {
  const { kinds, value, deck, needed } = props;
  const has = useKindCount(deck, value, needed || FEW);

  function deckLines(kind: CardKind, { cards }: PlayableDeck): string[] {
    if (has === null)
      return [t`Expert cards are two-tone, so this classic deck is played as it is.`];
    const short = has < (needed || FEW);
    const lines = short && has < cards.length ? [shortageLine(say(KIND_LABELS[kind]), has)] : [];
    if (has < needed)
      return [
        ...lines,
        t`This match needs ${needed} cards. Built-in ones make up the missing ${{ missing: needed - has }}.`,
      ];
    return short || kind === 'memory'
      ? lines
      : [t`Cards that don’t suit ${{ kind: say(KIND_LABELS[kind]) }} are left out.`];
  }

  return (
    <div class="pictured">
      <Choice
        label={t`Variant`}
        options={[null, ...kinds]}
        value={value}
        show={(kind) => (
          <>
            <KindPicture kind={kind} />
            {kind ? say(KIND_LABELS[kind]) : t({ message: 'None', context: 'variant' })}
          </>
        )}
        onChange={props.onChange}
      />
      <p class="quiet" aria-live="polite">
        {say(KIND_DESCRIPTIONS[value ?? 'none'])}
        {value && deck && <b> {deckLines(value, deck).join(' ')}</b>}
      </p>
    </div>
  );
}

/** How many of a deck's cards suit a variant, counted up to `most`. `null` where none applies. */
function useKindCount(
  deck: PlayableDeck | undefined,
  chosen: CardKind | null | undefined,
  most: number,
): number | null {
  return useMemo(() => {
    if (!deck) return null;
    const { set, cards } = deck;
    const { kind } = settled({ set, level: 'mixed', deck: cards, kind: chosen });
    return kind ? ofKind(cards, set, kind, seededRandom(deck.id), most).length : null;
  }, [deck, chosen, most]);
}

function shortageLine(kind: string, has: number): string {
  return plural(has, {
    0: `No card of this deck suits ${kind}.`,
    one: `Only # of this deck’s cards suits ${kind}.`,
    other: `Only # of this deck’s cards suit ${kind}.`,
  });
}
