import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CardKind } from '../../../cards/card.js';
import { settled } from '../../../cards/deal.js';
import { ofKind } from '../../../cards/kinds.js';
import { seededRandom } from '../../../cards/random.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { appWords } from '../../platform/words.js';
import { setUpWords } from '../../ui/set-up-words.js';
import { Choice } from '../../ui/choice.js';
import { kindsWords } from '../../ui/kinds-words.js';

const EMBLEMS = { none: '🌈', expert: '🎓', mystery: '🔍', memory: '🙈' } as const;

/** Where no match sets a number, a deck with fewer cards than this counts as having few. */
const FEW = 10;

interface KindFieldProps {
  kinds: readonly CardKind[];
  value: CardKind | null;
  onChange: (kind: CardKind | null) => void;
  /** The chosen own deck, not all of whose cards may suit a variant. */
  deck: PlayableDeck | undefined;
  needed: number;
  disabled: boolean | undefined;
}

/** The variant, with a line on what it changes. */
export function KindField(props: KindFieldProps): JSX.Element {
  const [t, app] = [kindsWords.value, appWords.value];
  const { kinds, value, deck, needed } = props;
  const has = useKindCount(deck, value, needed || FEW);

  function deckLines(kind: CardKind, { cards }: PlayableDeck): string[] {
    if (has === null) return [t.classicDeck];
    const short = has < (needed || FEW);
    const lines = short && has < cards.length ? [t.few(app.kinds[kind], has)] : [];
    if (has < needed) return [...lines, setUpWords.value.source.filled(needed, needed - has)];
    return short || kind === 'memory' ? lines : [t.leftOut(app.kinds[kind])];
  }

  return (
    <div class="variants">
      <Choice
        label={t.title}
        options={[null, ...kinds]}
        value={value}
        disabled={props.disabled}
        show={(kind) => (
          <>
            <span class="emblem" aria-hidden="true">
              {EMBLEMS[kind ?? 'none']}
            </span>
            {kind ? app.kinds[kind] : t.none}
          </>
        )}
        onChange={props.onChange}
      />
      <p class="quiet" aria-live="polite">
        {t.about[value ?? 'none']}
        {value && deck && <b> {deckLines(value, deck).join(' ')}</b>}
      </p>
    </div>
  );
}

/** How many of a deck's cards suit a variant, counted up to `most`. `null` where none applies. */
export function useKindCount(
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
