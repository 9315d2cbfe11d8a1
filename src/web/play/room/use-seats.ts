import { useEffect, useState } from 'preact/hooks';
import type { KeptSeat } from './kept.js';

/**
 * The kept seats that `pick` gives: at once, and again when the server has been asked about them.
 * Where it cannot be reached, they stay on offer.
 */
export function useSeats(pick: () => readonly KeptSeat[]): {
  seats: readonly KeptSeat[];
  isChecked: boolean;
} {
  const [checked, setChecked] = useState<readonly string[]>([]);
  const seats = pick();
  const unchecked = seats.filter(({ code }) => !checked.includes(code));
  const codes = unchecked.map(({ code }) => code);
  useEffect(() => {
    if (codes.length === 0) return;
    const done = (): void => setChecked([...checked, ...codes]);
    // Loaded on demand, since most visits to the home screen have no seat to ask about.
    import('./check-seats.js').then(({ checkSeats }) => checkSeats(unchecked)).then(done, done);
  }, [codes.join()]);
  return { seats, isChecked: codes.length === 0 };
}
