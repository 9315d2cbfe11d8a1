import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { builtInDeck } from '../../cards/built-in.js';
import { announce } from '../app/announcer.js';
import { cue } from '../feel/cue.js';
import { Seats } from '../table/seats.js';
import { awarded, retried, type Award, type CardRun } from './award.js';
import { Challenge } from './parts.js';
import { freshRun, ghostOf, isRacing, isSolved, type Ghost } from './run.js';
import { savedRun } from './saved-runs.js';
import { SoloScreen } from './solo-screen.js';
import { useTable } from './use-table.js';
import { formatTime, soloWords } from './words.js';

/** A link has no room for a name, but a built-in card is known by its pattern. */
export async function withCardName(ghost: Ghost): Promise<Ghost> {
  const deck = await builtInDeck(ghost.set).catch(() => []);
  return {
    ...ghost,
    card: deck.find(({ pattern }) => pattern === ghost.card.pattern) ?? ghost.card,
  };
}

/** `code` is the link's own text, under which the race is saved. */
export function GhostRace({ ghost, code }: { ghost: Ghost; code: string }): JSX.Element {
  const t = soloWords.value.ghost;
  const table = useTable(
    {
      saved: savedRun<Award | null>('ghost', code),
      settle: (run) => awarded(run, ghost.card.name === null),
      ghost,
      ghostName: () => soloWords.value.ghost.name,
    },
    () => freshRun(ghost.set, ghost.card, null),
  );
  const { run } = table;
  const beaten = !run.ended && run.clock >= ghost.time;
  useEffect(() => {
    if (!beaten || !isRacing(run)) return;
    announce(t.done);
    cue('beaten');
  }, [beaten]);

  const time = formatTime(ghost.time);
  const goal = [
    ghost.against === null ? t.goal(time) : t.answer(formatTime(ghost.against), time),
    ghost.hinted && t.hinted,
  ];
  return (
    <SoloScreen
      table={table}
      title={t.title}
      goal={goal.filter(Boolean).join(' ')}
      headline={headlineOf(run, ghost)}
      afterRound={<Challenge ghost={ghostOf(run, ghost.time)} />}
      next={{ label: soloWords.value.again, run: () => table.change(retried) }}
    >
      <Seats table={table} />
      <p class="quiet">{beaten ? t.done : t.toBeat(time)}</p>
    </SoloScreen>
  );
}

function headlineOf(run: CardRun, ghost: Ghost): string {
  const t = soloWords.value.ghost;
  if (!isSolved(run)) return t.walkover;
  const gap = Math.abs(run.clock - ghost.time);
  if (gap === 0) return t.tie;
  return t[run.clock < ghost.time ? 'won' : 'lost'](formatTime(gap, gap < 100 ? 3 : 1));
}
