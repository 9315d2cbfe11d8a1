import { InvalidArgumentError, Option, type Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { LEVELS, type Card, type Level } from '../cards/card.js';
import { formatDeckFile, type DeckFile } from '../cards/deck-file.js';
import { freshCards, MAX_GENERATED } from '../cards/generate.js';
import { seededRandom } from '../cards/random.js';
import { repeatsIn } from '../cards/repeats.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { deckFaultText } from '../text/deck-faults/index.js';
import { draw } from './draw.js';
import { jsonOption, setOption } from './input.js';
import { readDeck } from './read-deck.js';
import { examples, plain, print, printJson, showProgress } from './terminal.js';

interface GenerateOptions {
  readonly count: number;
  readonly seed?: string;
  readonly level: Level | 'mixed';
  readonly set: SetName;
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
    .addOption(jsonOption())
    .addHelpText('after', examples(SHOW_EXAMPLE, 'kumi deck generate --count 5 | kumi deck show -'))
    .action(show);
  deck
    .command('generate')
    .summary('make a deck file of fresh cards')
    .description('Prints a deck file of fresh cards, none a turn or mirror image of another.')
    .requiredOption('--count <n>', `how many cards, from 1 to ${MAX_GENERATED}`, parseCount)
    .option('--seed <text>', 'the same text gives the same cards; without it, they are random')
    .addOption(
      new Option('--level <level>', 'how hard the cards are')
        .choices([...LEVELS, 'mixed'])
        .default('mixed'),
    )
    .addOption(setOption().default(DEFAULT_SET))
    .addOption(jsonOption())
    .addHelpText('after', examples(GENERATE_EXAMPLE))
    .action(generate);
}

function parseCount(text: string): number {
  const count = /^\d+$/.test(text) ? Number(text) : 0;
  if (count >= 1 && count <= MAX_GENERATED) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_GENERATED}.`);
}

/** Without `--json` it prints a deck file again, with what it found in comments. */
async function show(
  path: string | undefined,
  options: { set?: SetName; json?: true },
): Promise<void> {
  const deck = await readDeck(path, options.set);
  process.exitCode = deck.faults.length > 0 ? 1 : 0;
  if (options.json) {
    printJson({ set: deck.set, cards: deck.cards });
    return;
  }
  const { default: en } = await deckFaultText.en();
  const repeats = new Map(
    repeatsIn(deck.cards.map((card) => card.pattern)).map(({ index, of, how }) => [
      index,
      ` ${en.repeats[how](`card ${of + 1}`)}`,
    ]),
  );
  printDeck(
    deck,
    (level, i) => `# Card ${i + 1}: ${level ?? 'cannot be built'}.${repeats.get(i) ?? ''}\n`,
  );
}

function generate({ count, seed = randomUUID(), level, set, json }: GenerateOptions): void {
  const cards: Card[] = [];
  for (const card of freshCards(set, level, count, seededRandom(seed))) {
    showProgress('Generating cards', cards.push(card), count);
  }
  if (json) printJson({ set, cards });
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
