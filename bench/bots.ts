// Simulates the bots on the classic deck, and prints the tables in docs/performance.md.
import { builtInDeck } from '../src/cards/built-in.js';
import { CARD_KINDS, EXPERT_SET, LEVELS } from '../src/cards/card.js';
import { freshDeck } from '../src/cards/kinds.js';
import { seededRandom } from '../src/cards/random.js';
import { planRun } from '../src/match/bot.js';
import { BOT_LEVELS } from '../src/match/setup.js';
import { judge } from '../src/rules/judge.js';
import { parseLayout } from '../src/rules/layout.js';
import { percentile } from './figures.js';
import { HABITS, MEDIANS, sharesTaken } from './pace.js';

const RUNS_PER_CARD = 200;
const deck = await builtInDeck('classic');
const random = seededRandom('bots');
const share = (count: number, of: number): string => `${Math.round((100 * count) / of)}%`;

console.log('| Bot | Easy | Medium | Hard | Wrong calls | Easy cards lost to a 60 s player |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const bot of BOT_LEVELS) {
  const runs = deck.flatMap(({ name, pattern, level }) =>
    Array.from({ length: RUNS_PER_CARD }, () => {
      const { time, layout } = planRun({ name, pattern, level }, 'classic', { bot }, random).call;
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

console.log('\n| The fox on fresh two-tone cards | Seconds |\n| --- | --- |');
for (const kind of [undefined, ...CARD_KINDS]) {
  const cards = await freshDeck({ set: EXPERT_SET, level: 'medium', kind }, RUNS_PER_CARD, random);
  const times = cards.map((card) => planRun(card, EXPERT_SET, { bot: 'fox' }, random).call.time);
  const at = (rank: number): string => (percentile(times, rank) / 1000).toFixed(0);
  console.log(`| ${kind ?? 'medium'} | ${at(50)} (${at(10)}–${at(90)}) |`);
}

console.log('\n| Cards taken from the paced rival | Match 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |');
console.log(`|${' --- |'.repeat(9)}`);
const easyCards = deck.filter(({ level }) => level === 'easy');
for (const median of MEDIANS) {
  for (const [name, habits] of Object.entries(HABITS)) {
    const runs = { players: 200, matches: 8 };
    const shares = sharesTaken({ median, ...habits }, easyCards, runs, random);
    console.log(`| ${median} s, ${name} | ${shares.map((part) => share(part, 1)).join(' | ')} |`);
  }
}
