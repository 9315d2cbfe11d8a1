import { signal } from '@preact/signals';
import { slot } from '../../platform/storage.js';
import { eraseRoom, faultOf } from './api.js';
import { forgetSeat } from './kept.js';
import { outbox } from './outbox.js';

/** `kumi.erasing`, format 1: rooms that the host wants erased, until the server has answered. */
export interface Erasure {
  readonly code: string;
  readonly secret: string;
  /** The party to erase, by its report's id. The room is spared if it has gone on to another. */
  readonly report: string;
}

export type ErasureOutcome = 'erased' | 'newer-party' | 'not-host' | 'waiting';

const unsent = slot<readonly Erasure[]>('erasing', 1);

export const sendErasures = outbox(unsent, send);

/** What came of the latest try at each, while this page has been open. */
export const erasures = signal<readonly (Erasure & { readonly outcome: ErasureOutcome })[]>([]);

export function askToErase(wanted: readonly Erasure[]): void {
  unsent.update((all = []) => [...all, ...wanted]);
  void sendErasures();
}

async function send(erasure: Erasure): Promise<void> {
  const outcome = await eraseRoom(erasure).then(() => 'erased' as const, outcomeOf);
  const isOther = ({ code, report }: Erasure): boolean =>
    code !== erasure.code || report !== erasure.report;
  erasures.value = [...erasures.peek().filter(isOther), { ...erasure, outcome }];
  if (outcome === 'erased') forgetSeat(erasure.code);
  if (outcome !== 'waiting') unsent.update((all = []) => all.filter(isOther));
}

function outcomeOf(error: unknown): ErasureOutcome {
  const { reason } = faultOf(error);
  if (reason === 'no-such-room') return 'erased';
  return reason === 'newer-party' || reason === 'not-host' ? reason : 'waiting';
}
