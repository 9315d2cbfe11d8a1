import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { colourOf, Face } from '../../ui/face.js';
import './edge.css';
import { seatFace } from './names.js';
import { atMatchPoint, closingIn, isClose } from './rivalry.js';
import type { Table } from './table.js';
import { WaitingTag } from './waiting.js';

/**
 * The rim of the cloth, which a player sees without looking up. It lights up in the colour
 * of a rival who is nearly done, and carries a flag at match point. The seats say the same in words.
 */
export function Edge({ table }: { table: Table }): JSX.Element | null {
  const view = table.view.value;
  const arrived = useClosingIn(table);
  if (!view.card) return null;
  const close = view.seats.filter((seat) => arrived.includes(seat.seat) && isClose(view, seat));
  const latest = arrived.filter((seat) => close.some((other) => other.seat === seat)).at(-1);
  const leaders = view.waiting ? [] : atMatchPoint(view);
  return (
    <div class="cloth-edge" aria-hidden="true">
      {latest && <i key={latest} style={{ '--seat': colourOf(seatFace(table, latest)) }} />}
      {leaders.length > 0 && (
        <span>
          {leaders.map((seat) => (
            <Face key={seat} of={seatFace(table, seat)} />
          ))}
          {t`Match point`}
        </span>
      )}
      <WaitingTag table={table} />
      {close.map(({ seat, placed }) => (
        <span key={seat} class="closing" style={{ '--seat': colourOf(seatFace(table, seat)) }}>
          <Face of={seatFace(table, seat)} />
          {placed}
        </span>
      ))}
    </div>
  );
}

/**
 * The rivals who have come close in this race, latest last. It leaves out those who had an earlier
 * turn.
 */
function useClosingIn(table: Table): readonly number[] {
  const [seats, setSeats] = useState<readonly number[]>([]);
  useLayoutEffect(() => {
    let before = table.view.peek();
    return table.view.subscribe((now) => {
      const fresh = closingIn(before, now);
      if (fresh.length > 0) setSeats((known) => [...known, ...fresh]);
      else if (now.phase !== before.phase) setSeats([]);
      before = now;
    });
  }, [table]);
  return seats;
}
