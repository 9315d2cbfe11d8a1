import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { bestCall, rightCalls, type Match } from '../../../match/match.js';
import { nextPlayer, turnOf } from '../../../match/turns.ruleset.js';
import { announce } from '../../ui/announcer.js';
import { tableWords } from '../../ui/words.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { Dialog } from '../../ui/dialog.js';
import { Timer } from '../../ui/timer.js';
import type { LocalMatch } from '../../play/local/use-local-match.js';
import type { RoundAction } from '../../play/table/action.js';
import { formatSeconds } from '../../platform/format.js';
import { isolated, seatName } from '../../play/table/names.js';
import { useBuilder } from '../../play/table/builder.js';
import { stopwatch } from '../../play/table/clock.js';
import { Seats } from '../../play/table/seats.js';
import { TableScreen } from '../../play/table/table-screen.js';
import type { Table } from '../../play/table/table.js';
import './turns.css';
import { passedTable, type PassedTable } from './turns.js';
import { togetherWords } from './words.js';

/** After a call the button rests this long, so that a double tap cannot start the next turn. */
const REST = 600;

/** The variant for a small screen or a mouse: one card, one player after another. */
export function TurnsScreen({ match: game }: { match: LocalMatch }): JSX.Element {
  const t = togetherWords.value;
  const table = useMemo(() => passedTable(game), [game.tableFor(null)]);
  const { finisher } = table;
  const { match } = game;
  const builder = useBuilder(table);
  useLayoutEffect(() => {
    builder.finishing.value = finisher.value !== null;
  }, [builder]);

  const view = table.view.value;
  const { phase, paused, result } = view;
  const resting = useRest(match.round.calls.length);
  const action = actionOf(game, table);
  const best = bestCall(match);
  const toBeat = best ? t.toBeat(formatSeconds(best.time)) : null;
  const running = view.card !== null && view.own?.standing === 'racing';
  const status = !result && (
    <>
      <Timer
        clock={running ? stopwatch(view) : null}
        format={(seconds) => tableWords.value.seconds(String(seconds))}
      />
      {toBeat}
    </>
  );
  return (
    <TableScreen
      builder={builder}
      title={t.ways.turns}
      side={
        <div class="turn-side">
          <p>{status}</p>
          <Seats table={table} />
        </div>
      }
      note={
        phase === 'turning' && !result && !paused ? (
          <HandOver match={match} table={table} toBeat={toBeat} />
        ) : null
      }
      action={action && resting ? { ...action, run: undefined } : action}
      afterRound={<Finishers table={table} />}
    />
  );
}

function nameOf(table: Table, seat: number): string {
  return isolated(seatName(table, seat));
}

/** True for a moment after each new call. */
function useRest(calls: number): boolean {
  const [rested, setRested] = useState(calls);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setRested(calls), calls > rested ? REST : 0);
    return () => clearTimeout(timer);
  }, [calls]);
  return calls > rested;
}

/** Where taking turns asks for something else than a race would. */
function actionOf(game: LocalMatch, table: PassedTable): RoundAction | undefined {
  const t = tableWords.value;
  const { phase, paused, own, result, turner } = table.view.value;
  const { finisher } = table;
  if (paused) return undefined;
  if (finisher.value !== null) {
    return { kind: 'other', label: t.backToResult, run: () => (finisher.value = null) };
  }
  const aside = phase === 'racing' && own?.standing === 'aside';
  const seat = phase === 'turning' && result ? turner : aside ? nextPlayer(game.match) : null;
  if (seat === null) return undefined;
  const pass = (): void => void game.send({ type: 'pass' });
  return { kind: 'other', label: togetherWords.value.passTo(nameOf(table, seat)), run: pass };
}

interface HandOverProps {
  match: Match;
  table: Table;
  toBeat: string | null;
}

/** Covers the cloth before each turn. */
function HandOver({ match, table, toBeat }: HandOverProps): JSX.Element {
  const t = togetherWords.value;
  const holder = turnOf(match).seat;
  const before = match.round.turns.at(-2)?.seat ?? match.turner;
  const call = rightCalls(match).find(({ seat }) => seat === before);
  const praise = call && t.rightIn(nameOf(table, call.seat), formatSeconds(call.time));
  const [whose, goal] = [t.turnOf(nameOf(table, holder)), toBeat ?? t.fastestTakes];
  useLayoutEffect(() => {
    announce([praise ?? [], whose, t.lookAway, goal].flat().join(' '));
    if (call) cue('right');
  }, [holder]);
  return (
    <div class="cloth-note opaque hand-over">
      {praise && <p class="was-right">{praise}</p>}
      <strong>{whose}</strong>
      <p>{t.lookAway}</p>
      <p>{goal}</p>
    </div>
  );
}

/** "Finish mine", which asks whose when several did not build the card. */
function Finishers({ table }: { table: PassedTable }): JSX.Element | null {
  const { finisher } = table;
  const { seats, result } = table.view.value;
  const [asked, setAsked] = useState(false);
  const unfinished = seats
    .map(({ seat }) => seat)
    .filter((seat) => !result?.calls.some((c) => c.seat === seat && c.verdict === 'correct'));
  const [first, second] = unfinished;
  if (first === undefined) return null;
  const { finishMine } = tableWords.value;
  const finish = (seat: number): void => {
    setAsked(false);
    finisher.value = seat;
  };
  return (
    <>
      <Button onClick={() => (second ? setAsked(true) : finish(first))}>{finishMine}</Button>
      {asked && (
        <Dialog title={finishMine} onClose={() => setAsked(false)}>
          <div class="row">
            {unfinished.map((seat) => (
              <Button key={seat} onClick={() => finish(seat)}>
                {togetherWords.value.finish(nameOf(table, seat))}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
