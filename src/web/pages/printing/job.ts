import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { codeOf } from '../../../print/deck-name.js';
import { showsCards, type Choices } from '../../../print/options.js';
import type { Printout } from '../../../print/pdf.js';
import { sayIn } from '../../../text/translator.js';
import { download } from '../../platform/download.js';
import { deckToPrint, notePrinted, worded, type PrintedChoice } from './kept-decks.js';

export type Job =
  | { readonly stage: 'idle' | 'loading' | 'offline' | 'failed' }
  | { readonly stage: 'drawing'; readonly done: number; readonly total: number }
  | ({ readonly stage: 'ready'; readonly downloaded: boolean } & Omit<Printout, 'bytes'>);

const IDLE: Job = { stage: 'idle' };

/** Makes and downloads the PDF. Changing a choice, or leaving the screen, stops the work. */
export function usePrintJob(
  choices: Choices,
  chosen: PrintedChoice,
): { job: Job; start: () => void; stop: () => void } {
  const [job, setJob] = useState(IDLE);
  const running = useRef<AbortController>(null);
  const stop = (): void => {
    running.current?.abort();
    setJob(IDLE);
  };
  useLayoutEffect(() => stop, [choices, chosen]);
  const start = (): void => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    void print(choices, chosen, signal, (next) => signal.aborted || setJob(next));
  };
  return { job, start, stop };
}

async function print(
  choices: Choices,
  chosen: PrintedChoice,
  signal: AbortSignal,
  tell: (job: Job) => unknown,
): Promise<void> {
  // All that happens before the first page is the fetching of code, cards and fonts.
  let fault: Job = { stage: 'offline' };
  const onProgress = (done: number, total: number): void => {
    signal.throwIfAborted();
    fault = { stage: 'failed' };
    tell({ stage: 'drawing', done, total });
  };
  tell({ stage: 'loading' });
  try {
    const [{ makePdf }, { deck, others }, say] = await Promise.all([
      import('../../../print/pdf.js'),
      deckToPrint(chosen),
      sayIn(choices.language),
    ]);
    const options = { ...choices, ...worded(deck, chosen, say) };
    const { bytes, ...made } = await makePdf(options, { onProgress });
    signal.throwIfAborted();
    if (showsCards(choices.parts)) notePrinted(chosen, deck);
    const name = [
      'kumi',
      chosen.lesson ? `lesson-${chosen.lesson}` : (deck.title ?? deck.set),
      chosen.kind,
      !chosen.deckId && chosen.idea,
      others === 'fresh' && codeOf(deck),
    ];
    const how = download(`${name.filter(Boolean).join('-')}.pdf`, bytes, 'application/pdf');
    tell({ stage: 'ready', downloaded: how === 'downloaded', ...made });
  } catch (error) {
    if (!signal.aborted) console.error(error);
    tell(fault);
  }
}
