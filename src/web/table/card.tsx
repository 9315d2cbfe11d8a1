import type { ComponentChildren, JSX } from 'preact';
import type { Card } from '../../cards/card.js';
import { DURATIONS } from '../../match/timing.js';
import { formatCell } from '../../rules/cell.js';
import { parseLayout, type Layout } from '../../rules/layout.js';
import { rowsOf, tableWords } from '../cloth/speech.js';
import icon from '../icon.svg';
import { PatternPicture } from '../pictures/pattern.js';
import { Icon } from '../ui/icon.js';
import { usePress } from '../ui/press.js';
import './card.css';
import { useSecondsLeft } from './clock.js';
import { cardName } from './names.js';
import type { TimedView } from './table.js';

interface CardPlaceProps {
  view: TimedView;
  /** Keeps the last card on show, for a player who is finishing it. */
  keep?: boolean;
  /** A touch on the card calls, and one on the deck turns over. Both have buttons too. */
  onTouch?: (() => void) | undefined;
  /** SVG over the pattern. */
  children?: ComponentChildren;
}

/** The deck, or the card that has been turned from it. */
export function CardPlace({ view, keep = false, onTouch, children }: CardPlaceProps): JSX.Element {
  const { phase, paused, result, own, set } = view;
  const card = view.card ?? (phase === 'verdict' || keep ? result?.card : null);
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
            {paused ? <Icon icon="pause" /> : count && <b key={count}>{count}</b>}
          </CardBack>
        )}
      </div>
      {card && <CardCells card={card} />}
    </div>
  );
}

/** The face-down deck. It shows the game's emblem, unless it is given something else. */
export function CardBack(props: { cards: number; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="card back" role="img" aria-label={tableWords.value.deck(props.cards)}>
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
  card: Card;
  outlines?: Layout;
  children?: ComponentChildren;
}

/** A face-up card with its name. */
export function CardFace({ card, outlines, children }: CardFaceProps): JSX.Element {
  return (
    <div class="card" data-card={card.pattern}>
      <PatternPicture pattern={card.pattern} outlines={outlines}>
        {children}
      </PatternPicture>
      {card.name !== null && <bdi aria-hidden="true">{cardName(card)}</bdi>}
    </div>
  );
}

/** The card as a table, for a screen reader to walk cell by cell. */
export function CardCells({ card }: { card: Card }): JSX.Element {
  return (
    <div class="unseen">
      <table>
        <caption>{tableWords.value.card(cardName(card))}</caption>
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
