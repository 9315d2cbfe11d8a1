import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { bestCall, rightCalls, type Match } from '../../../match/match.js';
import { nextPlayer, turnOf } from '../../../match/turns.ruleset.js';
import { parseLayout } from '../../../rules/layout.js';
import { announce } from '../../ui/announcer.js';
import { Button } from '../../ui/button.js';
import { cue } from '../../ui/cue.js';
import { Dialog } from '../../ui/dialog.js';
import { Timer } from '../../ui/timer.js';
import type { LocalMatch } from '../../play/local/use-local-match.js';
import type { RoundAction } from '../../play/table/action.js';
import { formatTime } from '../../platform/format.js';
import { isolated, seatName } from '../../play/table/names.js';
import { hasYetToBuild, useBuilder } from '../../play/table/builder.js';
import { stopwatch } from '../../play/table/clock.js';
import { Seats } from '../../play/table/seats.js';
import { TableScreen } from '../../play/table/table-screen.js';
import type { Table } from '../../play/table/table.js';
import './turns.css';
import { passedTable, type PassedTable } from './turns.js';

/** After a call the button rests this long, so that a double tap cannot start the next turn. */
const REST = 600;

/** The variant for a small screen or a mouse: one card, one player after another. */
export function TurnsScreen({ match: game }: { match: LocalMatch }): JSX.Element {
  const table = useMemo(() => passedTable(game), [game.tableFor(null)]);
  const { finisher } = table;
  const { match } = game;
  const builder = useBuilder(table);
  useLayoutEffect(() => {
    builder.finishing.value = finisher.value !== null;
  }, [builder]);
  // Whoever has taken the device back and finished, until the next card.
  const finished = useMemo(() => new Set<number | null>(), [table, match.result?.round]);
  if (builder.finished.value) finished.add(finisher.value);

  const view = table.view.value;
  const { phase, paused, result } = view;
  const resting = useRest(match.round.calls.length);
  const action = actionOf(game, table);
  const best = bestCall(match);
  const toBeat = best ? t`To beat: ${{ time: formatTime(best.time) }}` : null;
  const running = view.card !== null && view.own?.standing === 'racing';
  const status = !result && (
    <>
      <Timer clock={running ? stopwatch(view) : null} />
      {toBeat}
    </>
  );
  return (
    <TableScreen
      builder={builder}
      title={t`Taking turns`}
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
      afterRound={<Finishers game={game} table={table} finished={finished} />}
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

/** The main button, at the moments when it differs from a race's. */
function actionOf(game: LocalMatch, table: PassedTable): RoundAction | undefined {
  const { phase, paused, own, result, turner } = table.view.value;
  const { finisher } = table;
  if (paused) return undefined;
  if (finisher.value !== null) {
    return {
      kind: 'other',
      icon: 'back',
      label: t`Back to the result`,
      run: () => (finisher.value = null),
    };
  }
  const aside = phase === 'racing' && own?.standing === 'aside';
  const seat = phase === 'turning' && result ? turner : aside ? nextPlayer(game.match) : null;
  if (seat === null) return undefined;
  const pass = (): void => void game.send({ type: 'pass' });
  return { kind: 'other', label: t`Pass to ${{ name: nameOf(table, seat) }}`, run: pass };
}

interface HandOverProps {
  match: Match;
  table: Table;
  toBeat: string | null;
}

/** Covers the cloth before each turn. */
function HandOver({ match, table, toBeat }: HandOverProps): JSX.Element {
  const holder = turnOf(match).seat;
  const before = match.round.turns.at(-2)?.seat ?? match.turner;
  const call = rightCalls(match).find(({ seat }) => seat === before);
  const praise =
    call &&
    t`${{ name: nameOf(table, call.seat) }} was right in ${{ time: formatTime(call.time) }}.`;
  const [whose, goal] = [
    t`Your turn, ${{ name: nameOf(table, holder) }}!`,
    toBeat ?? t`The fastest right call takes the card.`,
  ];
  useLayoutEffect(() => {
    announce([praise ?? [], whose, t`Everyone else, look away.`, goal].flat().join(' '));
    if (call) cue('right');
  }, [holder]);
  return (
    <div class="cloth-note opaque hand-over">
      {praise && <p class="was-right">{praise}</p>}
      <strong>{whose}</strong>
      <p>{t`Everyone else, look away.`}</p>
      <p>{goal}</p>
    </div>
  );
}

interface FinishersProps {
  game: LocalMatch;
  table: PassedTable;
  finished: ReadonlySet<number | null>;
}

/** "Finish mine", which asks whose when several did not build the card. */
function Finishers({ game, table, finished }: FinishersProps): JSX.Element | null {
  const { finisher } = table;
  const { seats, set } = table.view.value;
  const [asked, setAsked] = useState(false);
  const unfinished = seats
    .map(({ seat }) => seat)
    .filter((seat) => {
      const own = game.tableFor(seat);
      return (
        !finished.has(seat) && hasYetToBuild(own.view.value, parseLayout(own.savedLayout(), set))
      );
    });
  const [first, second] = unfinished;
  if (first === undefined) return null;
  const finish = (seat: number): void => {
    setAsked(false);
    finisher.value = seat;
  };
  return (
    <>
      <Button onClick={() => (second ? setAsked(true) : finish(first))}>{t`Finish mine`}</Button>
      {asked && (
        <Dialog title={t`Finish mine`} onClose={() => setAsked(false)}>
          <div class="row">
            {unfinished.map((seat) => (
              <Button key={seat} onClick={() => finish(seat)}>
                {t`Finish: ${{ name: nameOf(table, seat) }}`}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
