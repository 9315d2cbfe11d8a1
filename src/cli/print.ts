import { InvalidArgumentError, Option, type Command } from 'commander';
import { randomBytes } from 'node:crypto';
import { LEVELS, type Card, type Level } from '../cards/card.js';
import { asKind } from '../cards/kinds.js';
import { seededRandom } from '../cards/random.js';
import { nameOfDeck, type PrintedDeck } from '../print/deck-name.js';
import {
  DEFAULT_CHOICES,
  describeWarning,
  LIMITS,
  PAPERS,
  PART_LABELS,
  PARTS,
  PRINTED_KINDS,
  PRINTED_LANGUAGES,
  showsCards,
  type Choices,
  type Part,
} from '../print/options.js';
import type { Section } from '../print/pdf.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { translateName } from '../text/card-names.js';
import { LANGUAGES, SOURCE_LANGUAGE, type Language } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { generated, parseCount, seedOption, setFor } from './fresh.js';
import { setOption } from './input.js';
import { isSameFile, writeOutput } from './output.js';
import { encodingOption, readDeck } from './read-deck.js';
import { examples, plain, print, showProgress, warn } from './terminal.js';
import { UsageError } from './usage-error.js';

/** The flags that choose the cards. */
interface CardFlags {
  readonly set?: SetName;
  readonly encoding?: string;
  readonly kind?: (typeof PRINTED_KINDS)[number];
  readonly fresh?: number;
  readonly level?: Level | 'mixed';
  readonly seed?: string;
}

interface PrintFlags extends Choices, CardFlags {
  readonly out: string;
}

/** The built-in deck has too few Expert cards to play with, so this many fresh ones are printed. */
const EXPERT_DECK = 36;

export function registerPrint(program: Command): void {
  const { paper, language, parts, backs } = DEFAULT_CHOICES;
  program
    .command('print')
    .summary('make a print-and-play PDF')
    .description(
      'Makes a PDF of the game to print and cut out. Exits with 1 if a card cannot be built.',
    )
    .argument('[file]', 'a deck file, or - for standard input; without it, the built-in deck')
    .requiredOption('--out <file>', 'the PDF to write, or - for standard output')
    .addOption(choice('--paper <paper>', 'the size of the paper', PAPERS).default(paper))
    .addOption(
      new Option('--language <language>', 'the language of the pages')
        .choices(PRINTED_LANGUAGES)
        .argParser(parseLanguage)
        .default(language),
    )
    .addOption(setOption("the set of Kumi; without it, the file's own, or else classic"))
    .addOption(encodingOption())
    .addOption(choice('--kind <kind>', 'print the cards as this variant', PRINTED_KINDS))
    .option('--fresh <n>', 'print this many fresh cards in the place of a deck', parseCount)
    .addOption(choice('--level <level>', 'how hard the fresh cards are', [...LEVELS, 'mixed']))
    .addOption(seedOption())
    .addOption(
      new Option('--parts <list>', `what to print, from ${PARTS.join(', ')}`)
        .argParser(parseParts)
        .default(parts, 'all'),
    )
    .addOption(wholeNumber('--packs <n>', 'how many packs of Kumi and cloths', 'packs'))
    .addOption(wholeNumber('--cell-size <mm>', 'the width of a Kumi in millimetres', 'cellSize'))
    .option('--backs', 'follow each sheet of cards with its backs, to print two-sided', backs)
    .option('--no-marks', 'leave out the marks that tell the colours apart')
    .addHelpText(
      'after',
      examples(
        'kumi print --out game.pdf',
        'kumi print --out class.pdf --parts packs,cloths --packs 28 --paper letter',
        'kumi print --out mystery.pdf --kind mystery --fresh 18 --parts cards,answers',
        'kumi deck generate --count 18 | kumi print - --out cards.pdf --parts cards --backs',
      ),
    )
    .action(run);
}

function choice(flags: string, description: string, choices: readonly string[]): Option {
  const option = new Option(flags, description).choices(choices);
  const { parseArg } = option;
  // Any case is accepted, since people write A4 and Letter.
  return option.argParser((text) => parseArg?.(text.toLowerCase(), undefined));
}

/** In any case. */
function parseLanguage(text: string): Language {
  const language = LANGUAGES.find((tag) => tag.toLowerCase() === text.toLowerCase());
  if (language && PRINTED_LANGUAGES.includes(language)) return language;
  const cause = language ? 'The PDF has no font for its script. ' : '';
  throw new InvalidArgumentError(`${cause}Allowed choices are ${PRINTED_LANGUAGES.join(', ')}.`);
}

function wholeNumber(flags: string, description: string, name: keyof typeof LIMITS): Option {
  const { min, max } = LIMITS[name];
  return new Option(flags, `${description}, from ${min} to ${max}`)
    .default(DEFAULT_CHOICES[name])
    .argParser((text) => {
      if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
      throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    });
}

/** The flag may be given more than once. */
function parseParts(text: string, earlier: readonly Part[]): readonly Part[] {
  const parts = text.split(',').map((word) => {
    const part = PARTS.find((name) => name === word.trim().toLowerCase());
    if (part) return part;
    throw new InvalidArgumentError(`Give some of ${PARTS.join(', ')}, joined by commas.`);
  });
  return earlier === DEFAULT_CHOICES.parts ? parts : [...earlier, ...parts];
}

async function run(path: string | undefined, flags: PrintFlags): Promise<void> {
  const { out, ...choices } = flags;
  if (out === '' || (out === '-' && process.stdout.isTTY)) {
    throw new UsageError('give --out the name of a file, such as game.pdf');
  }
  if (path !== undefined && (await isSameFile(path, out))) {
    throw new UsageError(`${out} is the deck file: give --out another name`);
  }
  const newSeed = seedToMakeUp(path, flags);
  const deck = await deckToPrint(path, { ...flags, seed: flags.seed ?? newSeed });
  if (!deck) {
    process.exitCode = 1;
    return;
  }
  const onPaper = await sayIn(choices.language);
  const cards = deck.cards
    // Only built-in names are translated: a deck file's stay as their author wrote them.
    .map((card) =>
      path === undefined && card.name ? { ...card, name: translateName(onPaper, card.name) } : card,
    );
  const { makePdf } = await import('../print/pdf.js');
  const { bytes, sections, warnings } = await makePdf(
    { ...choices, cards, set: deck.set, title: deck.title },
    { onProgress: (done, total) => showProgress('Drawing pages', done, total) },
  );
  if (out === '-') process.stdout.write(bytes);
  else await writeOutput(out, bytes);

  const say = await sayIn(SOURCE_LANGUAGE);
  for (const warning of warnings) warn(describeWarning(say, warning));
  const again = newSeed && `For these cards again, or their answer key, add --seed ${newSeed}`;
  if (out === '-') {
    if (again) warn(again);
    return;
  }
  print(`Wrote ${plain(out)}. Print it at 100% (actual size).`);
  if (showsCards(choices.parts)) print(`Name on every page: ${plain(nameOfDeck(onPaper, deck))}`);
  if (again) print(again);
  for (const section of sections) {
    const sides = section.part === 'cards' && choices.backs ? ', two-sided' : '';
    print(`  ${pagesOf(section).padEnd(14)} ${say(PART_LABELS[section.part])}${sides}`);
  }
}

/** Fresh cards that were given no seed get one that can be told, so that they can be had again. */
function seedToMakeUp(path: string | undefined, flags: PrintFlags): string | undefined {
  const { fresh, kind, seed, parts } = flags;
  const areFresh = path === undefined && (fresh !== undefined || kind === 'expert');
  if (!areFresh || seed !== undefined || !showsCards(parts)) return undefined;
  if (!showsCards(parts.filter((part) => part !== 'answers'))) {
    throw new UsageError('an answer key alone needs the --seed that its cards were printed with');
  }
  return randomBytes(4).toString('hex');
}

/** Gives `null`, having said why, if a card cannot be built or none can be of the kind. */
async function deckToPrint(
  path: string | undefined,
  { kind, fresh, level, seed, ...flags }: CardFlags,
): Promise<PrintedDeck | null> {
  const set = setFor(kind, flags.set);
  if (path !== undefined && fresh) throw new UsageError('give a deck file or --fresh, not both');
  if (level && kind === 'expert')
    throw new UsageError('expert cards are all hard: leave out --level');
  const count = fresh ?? (kind === 'expert' && path === undefined ? EXPERT_DECK : 0);
  if (count > 0) {
    const recipe = { set: set ?? DEFAULT_SET, level: level ?? 'mixed', kind };
    const cards = await generated(recipe, count, seed);
    return { set: recipe.set, cards: cards.map((card, index) => ({ ...card, number: index + 1 })) };
  }
  if (level || seed !== undefined) {
    throw new UsageError('--level and --seed choose fresh cards: give --fresh too');
  }

  const deck = await readDeck(path, set, flags.encoding);
  if (deck.faults.length > 0) return null;
  const buildable = deck.cards.filter((card): card is Card => card.level !== null);
  const cards = buildable.flatMap((card, index) => {
    // Seeded by the card, so that an answer key printed later fits the cards printed today.
    const made = kind ? asKind(card, deck.set, kind, seededRandom(card.pattern)) : card;
    if (!made) warn(`card ${index + 1} makes no ${String(kind)} card, and is left out`);
    return made ? { ...made, number: index + 1 } : [];
  });
  return kind && cards.length === 0 ? null : { ...deck, cards };
}

function pagesOf({ first, last }: Section): string {
  return first === last ? `page ${first}` : `pages ${first}-${last}`;
}
