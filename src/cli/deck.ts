import { Option, type Command } from 'commander';
import { LEVELS, type Level } from '../cards/card.js';
import { formatDeckFile, type DeckFile } from '../cards/deck-file.js';
import { MAX_EXPERTS } from '../cards/expert.js';
import { MAX_GENERATED } from '../cards/generate.js';
import { repeatsIn } from '../cards/repeats.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { describeRepeat } from '../text/deck-faults.js';
import { SOURCE_LANGUAGE } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { draw } from './draw.js';
import { generated, parseCount, seedOption, setFor } from './fresh.js';
import { jsonOption, setOption } from './input.js';
import { encodingOption, readDeck } from './read-deck.js';
import { examples, plain, print, printJson } from './terminal.js';

interface GenerateOptions {
  readonly count: number;
  readonly seed?: string;
  readonly level: Level | 'mixed' | 'expert';
  readonly set?: SetName;
  readonly json?: true;
}

const SHOW_EXAMPLE = 'kumi deck show --set two-tone';
const GENERATE_EXAMPLE = 'kumi deck generate --count 20 --level easy --seed monday > monday.txt';

export function registerDeck(program: Command): void {
  const deck = program
    .command('deck')
    .description('show, check or generate a deck of cards')
    .addHelpText('after', examples(GENERATE_EXAMPLE, SHOW_EXAMPLE));
  deck
    .command('show')
    .summary('show the built-in deck, or check a deck file')
    .description('Shows a deck with its levels. Exits with 1 if a card cannot be built.')
    .argument('[file]', 'a deck file, or - for standard input; without it, the built-in deck')
    .addOption(setOption("the set of Kumi; without it, the file's own, or else classic"))
    .addOption(encodingOption())
    .addOption(jsonOption())
    .addHelpText('after', examples(SHOW_EXAMPLE, 'kumi deck generate --count 5 | kumi deck show -'))
    .action(show);
  deck
    .command('generate')
    .summary('make a deck file of fresh cards')
    .description('Prints a deck file of fresh cards, none a turn or mirror image of another.')
    .requiredOption(
      '--count <n>',
      `how many cards, from 1 to ${MAX_GENERATED} (${MAX_EXPERTS} expert ones)`,
      parseCount,
    )
    .addOption(seedOption())
    .addOption(
      new Option('--level <level>', 'how hard the cards are; expert cards are hard two-tone ones')
        .choices([...LEVELS, 'mixed', 'expert'])
        .default('mixed'),
    )
    .addOption(setOption('the set of Kumi; without it, classic, or two-tone for expert cards'))
    .addOption(jsonOption())
    .addHelpText('after', examples(GENERATE_EXAMPLE, 'kumi deck generate --count 9 --level expert'))
    .action(generate);
}

/** Without `--json` it prints a deck file again, with what it found in comments. */
async function show(
  path: string | undefined,
  options: { set?: SetName; encoding?: string; json?: true },
): Promise<void> {
  const deck = await readDeck(path, options.set, options.encoding);
  process.exitCode = deck.faults.length > 0 ? 1 : 0;
  if (options.json) {
    printJson({ set: deck.set, cards: deck.cards });
    return;
  }
  const say = await sayIn(SOURCE_LANGUAGE);
  const repeats = new Map(
    repeatsIn(deck.cards.map((card) => card.pattern)).map(({ index, of, how }) => [
      index,
      ` ${describeRepeat(say, how, `card ${of + 1}`)}`,
    ]),
  );
  printDeck(
    deck,
    (level, i) => `# Card ${i + 1}: ${level ?? 'cannot be built'}.${repeats.get(i) ?? ''}\n`,
  );
}

async function generate(options: GenerateOptions): Promise<void> {
  const kind = options.level === 'expert' ? 'expert' : undefined;
  const level = options.level === 'expert' ? 'hard' : options.level;
  const set = setFor(kind, options.set) ?? DEFAULT_SET;
  const made = await generated({ set, level, kind }, options.count, options.seed);
  const cards = made.map(({ name, pattern, level }) => ({ name, pattern, level }));
  if (options.json) printJson({ set, cards });
  else printDeck({ title: null, set, cards }, () => '');
}

function printDeck(
  { title, set, cards }: Omit<DeckFile, 'faults'>,
  comment: (level: Level | null, index: number) => string,
): void {
  const head = formatDeckFile({ title: title && plain(title), set, cards: [] });
  const blocks = cards.map(
    ({ name, pattern, level }, index) =>
      `${comment(level, index)}${name ? `name: ${plain(name)}\n` : ''}${draw(pattern)}`,
  );
  print(`${head}\n${blocks.join('\n\n')}`);
}
