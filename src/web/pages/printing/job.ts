import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CardChoice } from '../../../cards/deal.js';
import { codeOf } from '../../../print/deck-name.js';
import { showsCards, type Choices } from '../../../print/options.js';
import type { Printout } from '../../../print/pdf.js';
import { translateName } from '../../../text/card-names.js';
import { sayIn } from '../../../text/translator.js';
import { download } from '../../platform/download.js';
import { deckToPrint, notePrinted } from './kept-decks.js';

export type Job =
  | { readonly stage: 'idle' | 'loading' | 'offline' | 'failed' }
  | { readonly stage: 'drawing'; readonly done: number; readonly total: number }
  | ({ readonly stage: 'ready'; readonly downloaded: boolean } & Omit<Printout, 'bytes'>);

const IDLE: Job = { stage: 'idle' };

/** Makes and downloads the PDF. Changing a choice, or leaving the screen, stops the work. */
export function usePrintJob(
  choices: Choices,
  chosen: CardChoice,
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
  chosen: CardChoice,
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
    const cards = deck.cards.map((card) =>
      card.name && !card.ownNumber ? { ...card, name: translateName(say, card.name) } : card,
    );
    const { bytes, ...made } = await makePdf({ ...choices, ...deck, cards }, { onProgress });
    signal.throwIfAborted();
    if (showsCards(choices.parts)) notePrinted(chosen, deck);
    const name = [
      'kumi',
      deck.title ?? deck.set,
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
