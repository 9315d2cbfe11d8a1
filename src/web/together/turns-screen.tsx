import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { rightCalls } from '../../match/match.js';
import { announce } from '../app/announcer.js';
import { tableWords } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import type { LocalMatch } from '../local/local-match.js';
import type { RoundAction } from '../table/action.js';
import { formatSeconds } from '../table/clock.js';
import { isolated, seatName } from '../table/names.js';
import { usePlayer } from '../table/player.js';
import { Seats } from '../table/seats.js';
import { TableScreen } from '../table/table-screen.js';
import type { Table, TimedView } from '../table/table.js';
import './turns.css';
import { takeTurns, type Turns } from './turns.js';
import { togetherWords } from './words.js';

/** After a call the button rests this long, so that a double tap cannot start the next turn. */
const REST = 600;

/** The variant for a small screen or a mouse: one card, one player after another. */
export function TurnsScreen({ match }: { match: LocalMatch }): JSX.Element {
  const t = togetherWords.value;
  const turns = useMemo(() => named(takeTurns(match)), [match]);
  useLayoutEffect(turns.start, [turns]);
  const { table, finisher, holder } = turns;
  const player = usePlayer(table);
  useLayoutEffect(() => {
    player.finishing.value = finisher.value !== null;
  }, [player]);

  const view = table.view.value;
  const { phase, paused, result } = view;
  const resting = useRest(match.state.round.calls.length);
  const action = actionOf(turns);
  const best = Math.min(...rightCalls(match.state).map(({ time }) => time));
  const toBeat = best < Infinity ? t.toBeat(formatSeconds(best)) : null;
  const status = result ? (
    <b>{phase === 'turning' && t.first(nameOf(table, holder.value))}</b>
  ) : (
    <>
      <TurnClock view={view} />
      {toBeat}
    </>
  );
  return (
    <TableScreen
      player={player}
      title={t.ways.turns}
      side={
        <div class="turn-side">
          <p>{status}</p>
          <Seats table={table} />
        </div>
      }
      note={
        phase === 'turning' && !result && !paused ? (
          <HandOver turns={turns} toBeat={toBeat} />
        ) : null
      }
      action={action && resting ? { ...action, run: undefined } : action}
      afterRound={<Finishers turns={turns} />}
    />
  );
}

/** The device changes hands, so nobody is called "You". */
function named(turns: Turns): Turns {
  const { table } = turns;
  const name = (seat: number): string => table.nameOf?.(seat) || tableWords.value.player(seat);
  return { ...turns, table: { ...table, nameOf: name } };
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
function actionOf({ table, finisher, next, pass }: Turns): RoundAction | undefined {
  const t = tableWords.value;
  const { phase, paused, own, round } = table.view.value;
  if (paused) return undefined;
  if (finisher.value !== null) {
    return { kind: 'other', label: t.backToResult, run: () => (finisher.value = null) };
  }
  if (phase === 'turning') {
    return { kind: 'turn', label: t.turnOver, run: () => table.send({ type: 'turn', round }) };
  }
  const seat = phase === 'racing' && own?.standing === 'aside' ? next() : null;
  if (seat === null) return undefined;
  return { kind: 'other', label: togetherWords.value.passTo(nameOf(table, seat)), run: pass };
}

/** Covers the cloth between two turns. */
function HandOver({ turns, toBeat }: { turns: Turns; toBeat: string | null }): JSX.Element {
  const t = togetherWords.value;
  const { table, holder } = turns;
  const call = turns.lastCall();
  const praise = call && t.rightIn(nameOf(table, call.seat), formatSeconds(call.time));
  const [whose, goal] = [t.turnOf(nameOf(table, holder.value)), toBeat ?? t.fastestTakes];
  useLayoutEffect(() => {
    announce([praise ?? [], whose, t.lookAway, goal].flat().join(' '));
    if (call) cue('right');
  }, [holder.value]);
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
function Finishers({ turns: { table, finisher } }: { turns: Turns }): JSX.Element | null {
  const { seats, result } = table.view.value;
  const [asked, setAsked] = useState(false);
  const unfinished = seats
    .map(({ seat }) => seat)
    .filter((seat) => !result?.calls.some((c) => c.seat === seat && c.verdict === 'correct'));
  const asking = !asked && unfinished.length > 1;
  return (
    <>
      {unfinished.slice(0, asking ? 1 : undefined).map((seat) => (
        <button
          key={seat}
          class="button finish-turn"
          onClick={() => (asking ? setAsked(true) : (finisher.value = seat))}
        >
          {asked ? togetherWords.value.finish(nameOf(table, seat)) : tableWords.value.finishMine}
        </button>
      ))}
    </>
  );
}

/** The seconds of this turn, while they count. */
function TurnClock({ view }: { view: TimedView }): JSX.Element {
  const [, render] = useState({});
  const running = view.card !== null && view.own?.standing === 'racing';
  const clock = view.clock + performance.now() - view.at;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => render({}), 1000 - (clock % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <b role="timer">{running && tableWords.value.seconds(String(Math.floor(clock / 1000)))}</b>
  );
}
