import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { View } from '../../../match/view.js';
import { Shout, SHOUT_TIME } from '../../ui/shout.js';
import { seatFace } from './names.js';
import type { Builder } from './builder.js';
import type { Table } from './table.js';

interface ShoutsProps {
  table: Table;
  /** Whose own calls answer at once. A watcher has none. */
  builder?: Builder;
  /** Other places on this screen show the winner too. */
  shared?: boolean;
}

/** The viewer's own call and each round's winner, one after the other. Rivals' wrong calls are silent (J11). */
export function Shouts({ table, builder, shared }: ShoutsProps): JSX.Element | null {
  const [queue, setQueue] = useState<readonly number[]>([]);
  const add = (seat: number): void =>
    setQueue((waiting) => (waiting.includes(seat) ? waiting : [...waiting, seat]));

  useLayoutEffect(() => builder?.onCall(add), [builder]);
  useLayoutEffect(() => {
    let known = winnerOf(table.view.peek());
    return table.view.subscribe((view) => {
      const winner = winnerOf(view);
      // Someone who comes back to a round that ended long ago has missed its shout.
      const fresh = view.phase === 'verdict' || view.phase === 'racing';
      if (winner !== null && known === null && fresh) add(winner);
      known = winner;
    });
  }, [table]);

  const [seat] = queue;
  useLayoutEffect(() => {
    if (seat === undefined) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.slice(1)), SHOUT_TIME);
    return () => clearTimeout(timer);
  }, [seat]);

  if (seat === undefined) return null;
  const copy = shared && seat !== table.view.peek().own?.seat;
  return <Shout key={seat} seat={copy ? undefined : seat} face={seatFace(table, seat)} />;
}

/** Where a table waits for everyone, the winner is known before the verdict. */
function winnerOf({ waiting, result }: View): number | null {
  return waiting?.winner ?? result?.winner ?? null;
}
