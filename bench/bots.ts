// Simulates the bots on the classic deck, and prints the table in docs/bots.md.
import { builtInDeck } from '../src/cards/built-in.js';
import { LEVELS } from '../src/cards/card.js';
import { seededRandom } from '../src/cards/random.js';
import { planRun } from '../src/match/bot.js';
import { BOT_LEVELS } from '../src/match/setup.js';
import { judge } from '../src/rules/judge.js';
import { parseLayout } from '../src/rules/layout.js';
import { percentile } from './figures.js';

const RUNS_PER_CARD = 200;
const deck = await builtInDeck('classic');
const random = seededRandom('bots');
const share = (count: number, of: number): string => `${Math.round((100 * count) / of)}%`;

console.log('| Bot | Easy | Medium | Hard | Wrong calls | Easy cards lost to a 60 s player |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const bot of BOT_LEVELS) {
  const runs = deck.flatMap(({ pattern, level }) =>
    Array.from({ length: RUNS_PER_CARD }, () => {
      const { time, layout } = planRun(pattern, 'classic', bot, random).call;
      const wrong = judge(pattern, parseLayout(layout)).verdict !== 'correct';
      return { level, seconds: time / 1000, wrong };
    }),
  );
  const spreads = LEVELS.map((level) => {
    const times = runs.filter((run) => run.level === level).map((run) => run.seconds);
    const at = (rank: number): string => percentile(times, rank).toFixed(0);
    return `${at(50)} (${at(10)}–${at(90)})`;
  });
  const easy = runs.filter((run) => run.level === 'easy');
  const lost = easy.filter((run) => run.wrong || run.seconds > 60).length;
  const wrong = runs.filter((run) => run.wrong).length;
  console.log(
    `| ${[bot, ...spreads, share(wrong, runs.length), share(lost, easy.length)].join(' | ')} |`,
  );
}
