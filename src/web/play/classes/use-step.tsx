import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { faultOf, type Reason } from '../room/api.js';
import { classFaultLine } from './words.js';

interface Step {
  readonly isBusy: boolean;
  readonly fault: Reason | null;
  /** Says why the last one failed. */
  readonly faultLine: JSX.Element | null;
  /** Does nothing while the last is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
}

/** Something that a teacher's press asks of the server. */
export function useStep(): Step {
  const running = useRef(false);
  const [state, setState] = useState<Reason | 'busy' | null>(null);
  const fault = state === 'busy' ? null : state;
  return {
    isBusy: state === 'busy',
    fault,
    faultLine: fault && (
      <p class="class-fault" role="alert">
        {classFaultLine(fault)}
      </p>
    ),
    run(work) {
      if (running.current) return;
      running.current = true;
      setState('busy');
      work()
        .then(
          () => setState(null),
          (error: unknown) => setState(faultOf(error).reason),
        )
        .finally(() => (running.current = false));
    },
  };
}
