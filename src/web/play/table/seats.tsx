import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import type { Handicap } from '../../../match/setup.js';
import type { SeatView } from '../../../match/view.js';
import { PACK_SIZE } from '../../../rules/kumi.js';
import { colourOf, Face } from '../../ui/face.js';
import { FittedName } from '../../ui/fitted-name.js';
import { Icon } from '../../ui/icon.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { REACTION_EMOJI } from '../../ui/reactions.js';
import { Later } from './later.js';
import { seatFace, seatName, twinNumber } from './names.js';
import { atMatchPoint, botReaction, isClose } from './rivalry.js';
import './seats.css';
import { prizesOf } from './story.js';
import { championShown, recordsOf, timeText, praiseLine } from './summary.js';
import type { Table } from './table.js';

const OUTLINES_ICON = 'M3 7h18v10H3zM12 7v10';
const HEART_ICON = 'M12 20C-2 11 6 .5 12 8c6-7.5 14 3 0 12z';
/** More cards than this are too many to show as pictures in a seat. */
const MOST_PICTURED = 2;

export function Seats({ table }: { table: Table }): JSX.Element {
  return (
    <ul class="seats" aria-label={t`Players`}>
      {table.view.value.seats.map((seat) => (
        <Seat key={seat.seat} table={table} seat={seat} />
      ))}
    </ul>
  );
}

interface SeatProps {
  table: Table;
  seat: SeatView;
  /** At the end of a match, omits the seat's cards and praise, which a `Finale` beside it shows. */
  brief?: boolean;
  children?: ComponentChildren;
}

/** A list item with a seat's face, name, cards won and progress, or at the end, its praise. */
export function Seat({ table, seat, brief, children }: SeatProps): JSX.Element {
  const view = table.view.value;
  const { own, phase, waiting } = view;
  const face = seatFace(table, seat.seat);
  const name = seatName(table, seat.seat);
  const word = brief ? null : praiseLine(table, seat.seat);
  const away = table.isGone?.(seat.seat) ? t`Gone` : t`Away`;
  const state = !seat.connected ? away : seat.aside && phase !== 'over' ? t`Set aside` : null;
  const placed = phase === 'racing' || phase === 'verdict' ? seat.placed : 0;
  const isDone = waiting && !seat.bot && !waiting.seats.includes(seat.seat);
  const done = waiting?.winner === seat.seat ? `★ ${timeText(waiting.time)}` : isDone && t`Done`;
  const reaction = botReaction(view, seat);
  const twin = twinNumber(view, seat.seat);
  const you = seat.seat === own?.seat;
  return (
    <li
      class={!you && isClose(view, seat) ? 'seat close' : 'seat'}
      style={{ '--seat': colourOf(face) }}
      data-seat={seat.seat}
      data-cards={seat.cards}
      data-you={you ? '' : undefined}
      data-aside={seat.aside ? '' : undefined}
    >
      <span class="portrait" data-twin={twin}>
        <Face of={face} />
        {reaction && <i key={reaction} aria-hidden="true" data-says={REACTION_EMOJI[reaction]} />}
      </span>
      <span class="name">
        <FittedName name={name} />
      </span>
      <CardsWon table={table} seat={seat} pictured={word !== null} />
      <span class="status">
        {state ? (
          <span class="state">{state}</span>
        ) : done ? (
          <span class="state done">{done}</span>
        ) : word ? (
          <span class="word">{word}</span>
        ) : (
          <span class="progress" role="img" aria-label={t`${{ kumi: placed }} Kumi down`}>
            <Pips count={PACK_SIZE} lit={placed} />
          </span>
        )}
        <Handicaps handicap={seat.handicap} calledWrong={you && own.wrongCall !== null} />
      </span>
      {children}
    </li>
  );
}

function CardsWon({ table, seat, pictured }: SeatProps & { pictured: boolean }): JSX.Element {
  const view = table.view.value;
  const { cardsToWin } = view;
  const label = t`${{ cards: seat.cards }} of ${plural({ of: cardsToWin }, { one: '# card', other: '# cards' })}`;
  // The champion's cards are on show already.
  const shown = pictured && seat.seat !== championShown(table) && seat.cards <= MOST_PICTURED;
  const prizes = shown ? prizesOf(recordsOf(table), seat.seat) : [];
  if (prizes.length > 0) {
    return (
      <span
        class="won"
        role="img"
        aria-label={[label, ...prizes.map((p) => timeText(p.time))].filter(Boolean).join(', ')}
      >
        {prizes.map(({ round, card, time }) => (
          <span key={round} class="small-prize">
            <Later>
              <PatternPicture pattern={card.pattern} />
            </Later>
            <b>{timeText(time)}</b>
          </span>
        ))}
      </span>
    );
  }
  return (
    <span
      class={atMatchPoint(view).includes(seat.seat) ? 'won one-more' : 'won'}
      role="img"
      aria-label={label}
    >
      {cardsToWin > 4 ? (
        <>
          <i class={seat.cards > 0 ? 'lit' : undefined} />
          <b>{seat.cards}</b>
        </>
      ) : (
        <Pips count={cardsToWin} lit={seat.cards} />
      )}
    </span>
  );
}

function Pips({ count, lit }: { count: number; lit: number }): JSX.Element {
  return (
    <>
      {Array.from({ length: count }, (_, i) => (
        <i key={i} class={i < lit ? 'lit' : undefined} />
      ))}
    </>
  );
}

interface HandicapsProps {
  handicap: Handicap;
  /** In this round, so the heart is spent until the next. */
  calledWrong?: boolean;
}

export function Handicaps({ handicap, calledWrong }: HandicapsProps): JSX.Element {
  const badge = (label: string, icon: string, text?: number): JSX.Element => (
    <span class="handicap" role="img" aria-label={label} title={label}>
      <Icon icon={icon} />
      {text}
    </span>
  );
  return (
    <>
      {handicap.outlines && badge(t`Sees outlines`, OUTLINES_ICON)}
      {handicap.forgive && !calledWrong && badge(t`One wrong call forgiven`, HEART_ICON)}
      {handicap.lock &&
        badge(t`Starts ${{ seconds: handicap.lock }} seconds late`, 'lock', handicap.lock)}
    </>
  );
}
