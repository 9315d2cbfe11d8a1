import type { Command } from 'commander';
import { judge, type Verdict } from '../rules/judge.js';
import { DEFAULT_SET, type SetName } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import { parsePattern, patternOf } from '../rules/pattern.js';
import { draw } from './draw.js';
import { jsonOption, setOption, textOf } from './input.js';
import { examples, print, printJson } from './terminal.js';
import { UsageError } from './usage-error.js';

const MEANINGS: Record<Verdict, string> = {
  overstacked: 'more than two Kumi lie on one cell',
  incomplete: 'all six Kumi must be used',
  correct: 'the layout shows the pattern',
  mirrored: 'the layout shows the mirror image of the pattern',
  'wrong-colours': 'the outline is right, but some colours are not',
  'wrong-shape': 'the layout has another outline',
};

export function registerCheck(program: Command): void {
  program
    .command('check')
    .summary('judge a layout against a pattern')
    .description('Judges a layout against a pattern. Exits with 0 if it is correct, and 1 if not.')
    .argument('<pattern>', 'rows joined by /, or - for standard input')
    .argument('<layout>', 'Kumi from bottom to top, in quotes, or - for standard input')
    .addOption(setOption().default(DEFAULT_SET))
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples('kumi check .GY./MVGY/..VM "M:b3-c3 C:c3-c2 Y:c2-d2 C:d3-d4 M:d4-e4 Y:d3-e3"'),
    )
    .action(check);
}

async function check(
  patternText: string,
  layoutText: string,
  { set, json }: { set: SetName; json?: true },
): Promise<void> {
  if (patternText === '-' && layoutText === '-') {
    throw new UsageError('only one of the pattern and the layout can come from standard input');
  }
  const pattern = parsePattern(await textOf(patternText));
  const layout = parseLayout(await textOf(layoutText), set);
  const { verdict, cells } = judge(pattern, layout);
  process.exitCode = verdict === 'correct' ? 0 : 1;
  if (json) {
    printJson({ verdict, cells });
    return;
  }
  print(`${verdict}: ${MEANINGS[verdict]}`);
  if (cells.length > 0) print(`Cells at fault: ${cells.join(' ')}`);
  print(`\nCard:\n${draw(pattern)}`);
  if (layout.length > 0 && verdict !== 'overstacked') print(`\nCloth:\n${draw(patternOf(layout))}`);
}
