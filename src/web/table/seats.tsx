import type { ComponentChildren, JSX } from 'preact';
import type { Handicap } from '../../match/setup.js';
import type { SeatView } from '../../match/view.js';
import { PACK_SIZE } from '../../rules/kumi.js';
import { tableWords } from '../cloth/speech.js';
import { BotFace } from '../ui/bot-face.js';
import { Icon } from '../ui/icon.js';
import { seatName } from './names.js';
import './seats.css';
import type { Table } from './table.js';

const OUTLINES_ICON = 'M3 7h18v10H3zM12 7v10';
const HEART_ICON = 'M12 20C-2 11 6 .5 12 8c6-7.5 14 3 0 12z';

export function Seats({ table }: { table: Table }): JSX.Element {
  return (
    <ul class="seats" aria-label={tableWords.value.players}>
      {table.view.value.seats.map((seat) => (
        <Seat key={seat.seat} table={table} seat={seat} />
      ))}
    </ul>
  );
}

interface SeatProps {
  table: Table;
  seat: SeatView;
  children?: ComponentChildren;
}

/** A list item with a seat's name, cards won and progress. */
export function Seat({ table, seat, children }: SeatProps): JSX.Element {
  const t = tableWords.value;
  const { own, cardsToWin, phase } = table.view.value;
  const state = !seat.connected ? t.away : seat.aside ? t.aside : null;
  const placed = phase === 'racing' || phase === 'verdict' ? seat.placed : 0;
  return (
    <li
      class="seat"
      data-seat={seat.seat}
      data-cards={seat.cards}
      data-you={seat.seat === own?.seat ? '' : undefined}
      data-aside={seat.aside ? '' : undefined}
    >
      {seat.bot ? (
        <BotFace level={seat.bot} />
      ) : (
        <span class="face number" aria-hidden="true">
          {seat.seat}
        </span>
      )}
      <span class="name">
        <bdi>{seatName(table, seat.seat)}</bdi>
        <Handicaps handicap={seat.handicap} />
      </span>
      <span class="won" role="img" aria-label={t.cardsWon(seat.cards, cardsToWin)}>
        <Pips count={cardsToWin} lit={seat.cards} />
      </span>
      {state ? (
        <span class="state">{state}</span>
      ) : (
        <span class="progress" role="img" aria-label={t.kumiDown(placed)}>
          <Pips count={PACK_SIZE} lit={placed} />
        </span>
      )}
      {children}
    </li>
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

export function Handicaps({ handicap }: { handicap: Handicap }): JSX.Element {
  const t = tableWords.value.handicaps;
  const badge = (label: string, icon: string, text?: number): JSX.Element => (
    <span class="handicap" role="img" aria-label={label} title={label}>
      <Icon icon={icon} />
      {text}
    </span>
  );
  return (
    <>
      {handicap.outlines && badge(t.outlines, OUTLINES_ICON)}
      {handicap.forgive && badge(t.forgive, HEART_ICON)}
      {handicap.lock && badge(t.lock(handicap.lock), 'lock', handicap.lock)}
    </>
  );
}
