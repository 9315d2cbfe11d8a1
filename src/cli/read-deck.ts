import { builtInDeck } from '../cards/built-in.js';
import { parseDeckFile, type DeckFile } from '../cards/deck-file.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { deckFaultText, describeFault } from '../text/deck-faults/index.js';
import { nameOfInput, readInput } from './input.js';
import { showProgress, warn } from './terminal.js';
import { UsageError } from './usage-error.js';

/**
 * The deck in a file, or the built-in deck without one. Every fault goes to standard error. It
 * throws if the file is unusable; unbuildable cards are given, with no level, and are in `faults`.
 */
export async function readDeck(path: string | undefined, set?: SetName): Promise<DeckFile> {
  if (path === undefined) {
    const cards = await builtInDeck(set ?? DEFAULT_SET);
    return { title: null, set: set ?? DEFAULT_SET, cards, faults: [] };
  }
  const deck = parseDeckFile(await readInput(path), {
    set,
    onProgress: (done, total) => showProgress('Checking cards', done, total),
  });
  const { default: en } = await deckFaultText.en();
  const messages = deck.faults.map((fault) => `${nameOfInput(path)}: ${describeFault(en, fault)}`);
  const last = deck.faults.some((fault) => fault.code !== 'unbuildable') && messages.pop();
  messages.forEach(warn);
  if (last) throw new UsageError(last);
  return deck;
}
