import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Card, ShownCard } from '../../../cards/card.js';
import { DURATIONS } from '../../../match/timing.js';
import { formatCell } from '../../../rules/cell.js';
import { parseLayout, type Layout } from '../../../rules/layout.js';
import { KIND_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { rowsOf } from '../cloth/speech.js';
import icon from '../../ui/icon.svg';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Subject } from '../../ui/pictures/subject.js';
import { Icon } from '../../ui/icon.js';
import { usePress } from '../../ui/press.js';
import { useCardGuard } from '../../ui/second-press.js';
import './card.css';
import { useSecondsLeft } from './clock.js';
import { MemoryParts } from './memory-parts.js';
import { useCardInSight } from './memory.js';
import { cardCaption, cardName } from './names.js';
import { showsSolution } from './story.js';
import type { TimedView } from './table.js';

interface CardPlaceProps {
  view: TimedView;
  /** Keeps the last card on show, for a player who is finishing it. */
  keep?: boolean;
  /** A touch on the card calls, and one on the deck turns over. Both have buttons too. */
  onTouch?: (() => void) | undefined;
  /** Whether a Memory card may be looked at again. By default, by a viewer who has a seat. */
  mayLook?: boolean;
  /** SVG over the pattern. */
  children?: ComponentChildren;
}

/** The deck, or the card that has been turned from it. */
export function CardPlace(props: CardPlaceProps): JSX.Element {
  const { view, keep = false, mayLook = view.own !== null, children } = props;
  const { phase, paused, result, own, set } = view;
  const last = result && showsSolution(result) ? result.card : null;
  const card = useCardInSight(view) ?? (phase === 'verdict' || keep ? last : null);
  const memory = view.card?.kind === 'memory';
  const onTouch = memory ? undefined : props.onTouch;
  const outlines = own?.outlines ? parseLayout(own.outlines, set) : undefined;
  const count = useCountdown(view);
  return (
    <div class={onTouch ? 'card-place live' : 'card-place'}>
      <div class="card-size" {...usePress(onTouch)}>
        {card ? (
          <CardFace key={result?.round ?? view.round} card={card} outlines={outlines}>
            {children}
          </CardFace>
        ) : (
          <CardBack cards={view.deck}>
            {paused ? <Icon icon="pause" /> : !memory && count && <b key={count}>{count}</b>}
          </CardBack>
        )}
        {memory && <MemoryParts key={`memory ${view.round}`} view={view} mayLook={mayLook} />}
      </div>
      {card && <CardCells card={card} />}
    </div>
  );
}

/** The face-down deck. It shows the game's emblem, unless it is given something else. */
export function CardBack(props: { cards: number; children?: ComponentChildren }): JSX.Element {
  return (
    <div
      class="card back"
      role="img"
      aria-label={t`The deck, ${plural({ cards: props.cards }, { one: '# card', other: '# cards' })}`}
    >
      {props.children ?? <img src={icon} alt="" draggable={false} />}
    </div>
  );
}

export function useCountdown(view: TimedView): number | null {
  const wait = view.phase === 'countdown' ? DURATIONS.countdown - view.clock : null;
  const left = useSecondsLeft(view, wait);
  // The card may still be on its way when the count runs out.
  return left === null ? null : Math.max(1, left);
}

interface CardFaceProps {
  /** Given whole, a Mystery card lifts its covers. */
  card: ShownCard & Pick<Card, 'face'>;
  outlines?: Layout;
  children?: ComponentChildren;
}

/** A face-up card with its name. */
export function CardFace({ card, outlines, children }: CardFaceProps): JSX.Element {
  useCardGuard(card.pattern);
  return (
    <div class="card" data-card={card.pattern}>
      <PatternPicture pattern={card.pattern} outlines={outlines} lifted={card.face}>
        {children}
      </PatternPicture>
      {card.name === null ? (
        card.kind && <p>{say(KIND_LABELS[card.kind])}</p>
      ) : (
        <p aria-hidden="true">
          <Subject card={card} />
          <bdi>{cardName(card)}</bdi>
        </p>
      )}
    </div>
  );
}

/** The card as a table, for a screen reader to walk cell by cell. */
export function CardCells({ card }: { card: ShownCard }): JSX.Element {
  return (
    <div class="unseen">
      <table>
        <caption>{cardCaption(cardName(card))}</caption>
        <tbody>
          {rowsOf(card.pattern).map((row, y) => (
            <tr key={y}>
              {row.map((colour, x) => (
                <td key={x}>{`${formatCell({ x, y })} ${colour}`}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
