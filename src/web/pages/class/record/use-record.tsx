import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Result } from '../../../../protocol/class.js';
import type { NamedPupil, OpenClass } from '../../../play/classes/open.js';
import { classFaultLine } from '../../../play/classes/words.js';
import { faultOf, type Reason } from '../../../play/room/api.js';
import { Button } from '../../../ui/button.js';
import { fetchRecord } from '../homework/requests.js';

interface PupilRecord {
  /** The oldest first. `null` until they have come. */
  readonly results: readonly Result[] | null;
  /** Says that they are on their way, or why they have not come. */
  readonly status: JSX.Element | null;
}

/** One pupil's results, fetched again when the class shows that more have arrived. */
export function useRecord({ proof }: OpenClass, pupil: NamedPupil): PupilRecord {
  const { number } = pupil;
  // An earlier try that arrives late changes these without adding a card.
  const sums = JSON.stringify([pupil.tried, pupil.built, pupil.standings]);
  const [held, hold] = useState<{ number: number; results: readonly Result[] } | null>(null);
  const [fault, setFault] = useState<Reason | null>(null);
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    let isWanted = true;
    setFault(null);
    fetchRecord(proof, number).then(
      (results) => isWanted && hold({ number, results }),
      (error: unknown) => isWanted && setFault(faultOf(error).reason),
    );
    return () => (isWanted = false);
  }, [proof, number, sums, tries]);

  const results = held?.number === number ? held.results : null;
  const status = fault ? (
    <div class="stack on-screen">
      <p class="class-fault" role="alert">
        {classFaultLine(fault)}
      </p>
      <Button onClick={() => setTries(tries + 1)}>{t`Try again`}</Button>
    </div>
  ) : results ? null : (
    <p class="quiet" role="status">{t`Fetching the results…`}</p>
  );
  return { results, status };
}
