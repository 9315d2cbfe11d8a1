import { InvalidArgumentError, Option } from 'commander';
import { builtInDeck } from '../cards/built-in.js';
import { parseDeckFile, type DeckFile } from '../cards/deck-file.js';
import { ENCODING_NAMES, guessEncoding } from '../cards/encoding.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { describeFault } from '../text/deck-faults.js';
import { SOURCE_LANGUAGE } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { nameOfInput, readInput } from './input.js';
import { showProgress, warn } from './terminal.js';
import { UsageError } from './usage-error.js';

export function encodingOption(): Option {
  const description = "the file's encoding, such as shift_jis; without it, it is guessed";
  return new Option('--encoding <name>', description).argParser((name) => {
    try {
      // Windows calls Shift JIS code page 932, and the standard has no such label.
      return new TextDecoder(name.replace(/^(cp932|shift ?jis)$/i, 'shift_jis')).encoding;
    } catch {
      throw new InvalidArgumentError(`Give one such as ${Object.keys(ENCODING_NAMES).join(', ')}.`);
    }
  });
}

/**
 * The deck in a file, or the built-in deck without one. Every fault goes to standard error. It
 * throws if the file is unusable; unbuildable cards are given, with no level, and are in `faults`.
 */
export async function readDeck(
  path: string | undefined,
  set?: SetName,
  encoding?: string,
): Promise<DeckFile> {
  if (path === undefined) {
    const cards = await builtInDeck(set ?? DEFAULT_SET);
    return { title: null, set: set ?? DEFAULT_SET, cards, faults: [] };
  }
  const bytes = await readInput(path);
  const guess = encoding === undefined ? guessEncoding(bytes) : { encoding, isSure: true };
  const deck = parseDeckFile(bytes, {
    set,
    encoding: guess.encoding,
    onProgress: (done, total) => showProgress('Checking cards', done, total),
  });
  if (!guess.isSure && deck.faults[0]?.code !== 'not-text') {
    const other = guess.encoding === 'shift_jis' ? 'windows-1252' : 'shift_jis';
    warn(
      `${nameOfInput(path)}: its encoding is unclear, and was taken for ${ENCODING_NAMES[guess.encoding] ?? guess.encoding}. ` +
        `If the names look wrong, give another, such as --encoding ${other}.`,
    );
  }
  const say = await sayIn(SOURCE_LANGUAGE);
  const messages = deck.faults.map((fault) => `${nameOfInput(path)}: ${describeFault(say, fault)}`);
  const last = deck.faults.some((fault) => fault.code !== 'unbuildable') && messages.pop();
  messages.forEach(warn);
  if (last) throw new UsageError(last);
  return deck;
}
