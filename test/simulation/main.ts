// npm run simulate -- [--seed N] [--runs N]
import { randomInt } from 'node:crypto';
import { Command, InvalidArgumentError } from 'commander';
import { simulate } from './simulate.js';

const whole = (least) => (text) => {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from ${least} to 999999999.`);
};

const { seed = randomInt(1e8), runs } = new Command('npm run simulate --')
  .option('--seed <N>', 'the first seed (default: any)', whole(0))
  .option('--runs <N>', 'how many seeds to play', whole(1), 1_000)
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

console.log(`Seeds ${seed} to ${seed + runs - 1}`);
const { failures, missed } = await simulate({
  seed,
  runs,
  onFailure(failure) {
    console.log(`\nBroken with seed ${failure.seed}: ${failure.message}`);
    for (const [i, step] of failure.steps.entries()) console.log(`  ${i + 1}. ${step}`);
    console.log(`  Again: npm run simulate -- --seed ${failure.seed} --runs 1`);
  },
});
console.log('\nNever reached:');
for (const [sort, items] of Object.entries(missed)) console.log(`  ${sort}: ${items.join(', ')}`);
console.log(failures.length === 0 ? '\nNo promise was broken.' : `\nBroken: ${failures.length}`);
process.exitCode = failures.length === 0 ? 0 : 1;
