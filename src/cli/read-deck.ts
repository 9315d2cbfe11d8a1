import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { InvalidArgumentError, Option } from 'commander';
import { builtInDeck } from '../cards/built-in.js';
import type { Problem } from '../cards/deck-fault.js';
import { parseDeckFile, refusedFile, type DeckFile } from '../cards/deck-file.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { describeFault } from '../text/deck-faults.js';
import { readingsOf } from '../text/deck-readings.js';
import { decode } from '../text/decode.js';
import { SOURCE_LANGUAGE } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { nameOfInput, readInput } from './input.js';
import { showProgress, warn } from './terminal.js';
import { UsageError } from './usage-error.js';

export function encodingOption(): Option {
  const description = "the file's encoding, such as shift_jis, if it is not Unicode";
  return new Option('--encoding <name>', description).argParser((name) => {
    // Windows calls Shift JIS code page 932, and the standard has no such label.
    const label = normalizeEncoding(name.replace(/^(cp932|shift ?jis)$/i, 'shift_jis'));
    if (label && label !== 'replacement') return label;
    throw new InvalidArgumentError('Give one such as windows-1252, macintosh or shift_jis.');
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
  const found = await textOfDeck(path, encoding);
  const onProgress = (done: number, total: number): void =>
    showProgress('Checking cards', done, total);
  const deck =
    'text' in found ? parseDeckFile(found.text, { set, onProgress }) : refusedFile(found.problem);
  const say = await sayIn(SOURCE_LANGUAGE);
  const messages = deck.faults.map((fault) => `${nameOfInput(path)}: ${describeFault(say, fault)}`);
  const last = deck.faults.some((fault) => fault.code !== 'unbuildable') && messages.pop();
  messages.forEach(warn);
  if (last) throw new UsageError(last);
  return deck;
}

/** It throws if the encoding is in doubt, having shown what each one would make of the names. */
async function textOfDeck(
  path: string,
  encoding: string | undefined,
): Promise<{ text: string } | { problem: Problem }> {
  const bytes = await readInput(path);
  const text = encoding === undefined ? undefined : decode(bytes, encoding);
  if (text !== undefined) return { text };
  const found = readingsOf(bytes, [Intl.DateTimeFormat().resolvedOptions().locale]);
  if ('problem' in found || ('text' in found && encoding === undefined)) return found;

  const input = nameOfInput(path);
  if ('text' in found) {
    throw new UsageError(`${input}: it cannot be read as ${encoding}. Leave out --encoding.`);
  }
  for (const { label, sample } of found.readings) warn(`--encoding ${label.padEnd(12)}  ${sample}`);
  throw new UsageError(
    `${input}: it cannot be read as ${encoding ?? 'UTF-8'}. ` +
      'Give the --encoding above whose names read right, or save the file as UTF-8.',
  );
}
