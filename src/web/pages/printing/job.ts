import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { cardsOf, settled, type CardChoice } from '../../../cards/deal.js';
import type { Printout } from '../../../print/pdf.js';
import { translateName } from '../../../text/card-names.js';
import { sayIn } from '../../../text/translator.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { download } from '../../platform/download.js';
import type { PrintChoices } from './choices.js';

export type Job =
  | { readonly stage: 'idle' | 'loading' | 'offline' | 'failed' }
  | { readonly stage: 'drawing'; readonly done: number; readonly total: number }
  | ({ readonly stage: 'ready'; readonly downloaded: boolean } & Omit<Printout, 'bytes'>);

const IDLE: Job = { stage: 'idle' };

/** Makes and downloads the PDF. Changing a choice, or leaving the screen, stops the work. */
export function usePrintJob(
  choices: PrintChoices,
  chosen: CardChoice,
  deck: PlayableDeck | undefined,
): { job: Job; start: () => void; stop: () => void } {
  const [job, setJob] = useState(IDLE);
  const running = useRef<AbortController>(null);
  const stop = (): void => {
    running.current?.abort();
    setJob(IDLE);
  };
  useLayoutEffect(() => stop, [choices, chosen, deck]);
  const start = (): void => {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    void print(choices, chosen, deck, signal, (next) => signal.aborted || setJob(next));
  };
  return { job, start, stop };
}

async function print(
  choices: PrintChoices,
  chosen: CardChoice,
  deck: PlayableDeck | undefined,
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
    const [{ makePdf }, cards] = await Promise.all([
      import('../../../print/pdf.js'),
      deck
        ? cardsOf({ ...chosen, set: deck.set, deck: deck.cards }, Math.random)
        : gameCards(chosen, choices),
    ]);
    const [set, title] = [deck?.set ?? settled(chosen).set, deck?.title];
    const { bytes, ...made } = await makePdf({ ...choices, set, title, cards }, { onProgress });
    signal.throwIfAborted();
    const how = download(
      `kumi-${title ?? set}${chosen.kind ? `-${chosen.kind}` : ''}.pdf`,
      bytes,
      'application/pdf',
    );
    tell({ stage: 'ready', downloaded: how === 'downloaded', ...made });
  } catch (error) {
    if (!signal.aborted) console.error(error);
    tell(fault);
  }
}

async function gameCards(chosen: CardChoice, { language }: PrintChoices): Promise<Card[]> {
  const [cards, say] = await Promise.all([cardsOf(chosen, Math.random), sayIn(language)]);
  return cards.map((card) => ({ ...card, name: card.name && translateName(say, card.name) }));
}
