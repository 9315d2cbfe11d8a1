// What does a move cost the server? Real clients play real matches against the built server on
// loopback, and the same moves go through a bare relay. See docs/performance.md.
import { Command, InvalidArgumentError, Option } from 'commander';
import { printFinding, printMachine } from './report.js';
import { measure, ROWS, type Plan } from './rows.js';

function positive(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1_000) return Number(text);
  throw new InvalidArgumentError('Give a number above 0, up to 1000.');
}

const plan = new Command('npm run bench:server --')
  .addOption(new Option('--rows <row...>', 'what to measure').choices(ROWS).default(ROWS, 'all'))
  .option('--scale <factor>', 'multiplies every number of rooms and classes', positive, 1)
  .option('--seconds <n>', 'the length of each sample', positive, 20)
  .option('--profile <dir>', "write the server's CPU profiles there, which slows it")
  .parse()
  .opts<Plan>();

const limit = 1_050 * Math.max(1, plan.scale) + 15 * plan.seconds;
setTimeout(() => {
  console.error(`Given up after ${limit} s: the machine is too busy, or a room is stuck.`);
  process.exit(2);
}, limit * 1000);

let missed = false;
for await (const finding of measure(plan)) {
  printFinding(finding);
  missed ||= !finding.met;
}
printMachine();
process.exit(missed ? 1 : 0);
