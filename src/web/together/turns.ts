import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Action } from '../../match/command.js';
import { rightCalls, seatOf, standingOf, type Call, type Match } from '../../match/match.js';
import { DURATIONS, lockWait } from '../../match/timing.js';
import type { RoundRecord } from '../../match/trace.js';
import { slot } from '../app/storage.js';
import type { LocalMatch } from '../local/local-match.js';
import type { Plan } from '../local/plan.js';
import type { Table, TimedView } from '../table/table.js';

// To the referee, a round of turns is one long race on very slow connections (J12): each player
// sees the card late and reports their own time, and right calls are held until all have played.
// Only who holds the device, and since when, is kept here.

/** Longer than any round, and short enough for a browser's timer. */
const ALLOWANCE = 20 * 24 * 3_600_000;

export function inTurns(plan: Plan): Plan {
  return { ...plan, allowance: ALLOWANCE };
}

interface Turn {
  readonly match: string;
  readonly round: number;
  readonly seat: number;
  /** The round clock when this player sees the card, or `null` until they have turned it over. */
  readonly start: number | null;
}

/** The latest turns of all matches, oldest first. Each is noted when passed on, and when begun. */
const stored = slot<readonly Turn[]>('turns', 1);
const KEPT = 400;

export interface Turns {
  /** The table of whoever holds the device, and between rounds of nobody. */
  readonly table: Table;
  /** Whose turn it is, or will be when the next card is turned. */
  readonly holder: ReadonlySignal<number>;
  /** Who plays this card next, if anyone. */
  readonly next: () => number | null;
  /** Between rounds, someone who has taken the device back to finish their layout. */
  readonly finisher: Signal<number | null>;
  /** The right call that ended the turn before this one, if one did. */
  readonly lastCall: () => Call | undefined;
  /** Hides the card and the cloth, for the next player. */
  readonly pass: () => void;
  /** Shows each card when its countdown ends. Gives a function that stops. */
  readonly start: () => () => void;
}

export function takeTurns(match: LocalMatch): Turns {
  const everyone = match.tableFor(null);
  const tables = new Map(match.plan.seats.map(({ seat }) => [seat, match.tableFor(seat)]));
  const tableOf = (seat: number | null): Table => tables.get(seat ?? 0) ?? everyone;
  const finisher = signal<number | null>(null);
  const noted = signal(stored.read() ?? []);

  const turnsOf = (round: number): Turn[] =>
    noted.value.filter((turn) => turn.match === match.id && turn.round === round);
  const turn = computed(() => {
    const { round, turner, result } = everyone.view.value;
    const latest = result ? undefined : turnsOf(round).at(-1);
    return latest ?? { seat: turner, start: 0 };
  });
  const holder = computed(() => turn.value.seat);
  const next = (): number | null => nextRacer(match.state, holder.value);
  const view = computed(() =>
    everyone.view.value.result
      ? tableOf(finisher.value).view.value
      : duringTurn(tableOf(holder.value).view.value, match.state, turn.value.start),
  );

  /** Asking for what is already so changes nothing, and brings a fresh view. */
  function roundClock(): number {
    everyone.pause?.(match.state.paused);
    return everyone.view.value.clock;
  }

  function note(seat: number, start: number | null): void {
    const latest = { match: match.id, round: everyone.view.value.round, seat, start };
    noted.value = stored.update((turns = []) => [...turns.slice(1 - KEPT), latest]);
  }

  function lastCall(): Call | undefined {
    const { round, turner } = everyone.view.value;
    const before = turnsOf(round).findLast(({ seat }) => seat !== holder.value)?.seat ?? turner;
    return rightCalls(match.state).find(({ seat }) => seat === before);
  }

  function pass(): void {
    const seat = next();
    if (seat !== null) note(seat, null);
  }

  function send(action: Action): void {
    const { seat, start } = turn.value;
    if (action.type === 'turn' && start === null) note(seat, roundClock() + DURATIONS.countdown);
    else if (action.type !== 'call') tableOf(seat).send(action);
    else tableOf(seat).send({ ...action, t: roundClock() - (start ?? 0) });
    // A wrong caller keeps the device until they have seen why (J11).
    const done = standingOf(match.state, seat) === (action.type === 'call' ? 'called' : 'aside');
    if (done && action.type !== 'turn' && match.state.phase === 'racing') pass();
  }

  function start(): () => void {
    let timer: number | undefined;
    const stop = view.subscribe(({ phase, paused, clock, result }) => {
      clearTimeout(timer);
      if (!result) finisher.value = null;
      if (phase !== 'countdown' || paused || document.hidden) return;
      timer = window.setTimeout(roundClock, Math.ceil(DURATIONS.countdown - clock));
    });
    const stopWatching = stored.watch(() => (noted.value = stored.read() ?? []));
    return () => {
      clearTimeout(timer);
      stopWatching();
      stop();
    };
  }

  const table: Table = {
    view,
    refusal: computed(() => tableOf(holder.value).refusal.value),
    savedLayout: () => tableOf(view.peek().own?.seat ?? null).savedLayout(),
    send,
    move: (layout) => tableOf(holder.value).move(layout),
    rounds: () =>
      (everyone.rounds?.() ?? []).map((record) => asRace(record, turnsOf(record.round))),
    nameOf: (seat) => everyone.nameOf?.(seat) ?? null,
    pause: everyone.pause,
    rematch: everyone.rematch,
  };
  return { table, holder, next, finisher, lastCall, pass, start };
}

function nextRacer(match: Match, after: number): number | null {
  const waiting = match.seats
    .map(({ seat }) => seat)
    .filter((seat) => seat !== after && standingOf(match, seat) === 'racing');
  return waiting.find((seat) => seat > after) ?? waiting[0] ?? null;
}

/** A seat's view, as if the round had begun with its turn. */
function duringTurn(view: TimedView, match: Match, start: number | null): TimedView {
  const seat = seatOf(match, view.own?.seat ?? null);
  if (view.phase !== 'racing' || !view.own || !seat) return view;
  const own = { ...view.own, skipWait: null, lockWait: 0 };
  const hidden = { ...view, card: null, own: { ...own, outlines: null } };
  if (start === null) return { ...hidden, phase: 'turning', own: { ...hidden.own, turnWait: 0 } };
  const clock = view.clock - start;
  if (clock < 0) return { ...hidden, phase: 'countdown', clock: DURATIONS.countdown + clock };
  const thisTurn = { ...match, since: 0, stamp: { at: 0, clock } };
  return { ...view, clock, own: { ...own, lockWait: lockWait(thisTurn, seat, 0) } };
}

/** The round with every turn starting at once, so that its replay is a race. */
export function asRace(record: RoundRecord, turns: readonly Turn[]): RoundRecord {
  const traces = Object.entries(record.traces).map(([seat, trace]) => {
    const start = turns.findLast((turn) => turn.seat === Number(seat))?.start ?? 0;
    return [seat, trace.map((step) => ({ ...step, time: step.time - start }))] as const;
  });
  const times = [...record.calls, ...traces.flatMap(([, trace]) => trace)].map(({ time }) => time);
  return { ...record, traces: Object.fromEntries(traces), duration: Math.max(0, ...times) };
}
