import type { Command } from 'commander';
import { solve } from '../cards/solve.js';
import { whyUnbuildable } from '../cards/unbuildable.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { formatLayout } from '../rules/layout.js';
import { parsePattern } from '../rules/pattern.js';
import { describeCause } from '../text/deck-faults.js';
import { SOURCE_LANGUAGE } from '../text/language.js';
import { sayIn } from '../text/translator.js';
import { draw } from './draw.js';
import { jsonOption, setOption, textOf } from './input.js';
import { examples, print, printJson } from './terminal.js';

export function registerSolve(program: Command): void {
  program
    .command('solve')
    .summary('list every layout that shows a pattern')
    .description('Lists every layout that shows a pattern. Exits with 1 if there is none.')
    .argument('<pattern>', 'rows joined by /, or - for standard input')
    .addOption(setOption().default(DEFAULT_SET))
    .addOption(jsonOption())
    .addHelpText('after', examples('kumi solve .GY./MVGY/..VM', 'kumi solve MCY/MCY --json'))
    .action(listSolutions);
}

async function listSolutions(
  text: string,
  { set, json }: { set: SetName; json?: true },
): Promise<void> {
  const pattern = parsePattern(await textOf(text));
  const solutions = solve(pattern, set).map(formatLayout);
  process.exitCode = solutions.length > 0 ? 0 : 1;
  if (json) {
    printJson({ solutions });
    return;
  }
  print(`${draw(pattern)}\n`);
  const cause = whyUnbuildable(pattern, set);
  if (cause) {
    print(`No solution. ${describeCause(await sayIn(SOURCE_LANGUAGE), cause)}`);
    return;
  }
  const heading = solutions.length === 1 ? '1 solution:' : `${solutions.length} solutions:`;
  print([heading, ...solutions].join('\n'));
}
