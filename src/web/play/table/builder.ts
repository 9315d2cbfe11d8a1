import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Call } from '../../../match/match.js';
import type { View } from '../../../match/view.js';
import { judge } from '../../../rules/judge.js';
import { PACK_SIZE } from '../../../rules/kumi.js';
import { parseLayout, type Layout } from '../../../rules/layout.js';
import { say } from '../../platform/i18n.js';
import { announce } from '../../ui/announcer.js';
import { readAloud } from '../aloud/read-aloud.js';
import { Hand } from '../cloth/hand.js';
import { piecesOf } from '../cloth/pieces.js';
import { attachPointers } from '../cloth/pointers.js';
import { describeMove, MOVE_REFUSALS } from '../cloth/speech.js';
import { cue } from '../../ui/cue.js';
import { wrongCallSpeech } from './headlines.js';
import { looking } from './memory.js';
import { rightCallOf } from './story.js';
import type { Table } from './table.js';

/** A person who builds at a table, for one round: from its countdown until the next card is turned. */
export interface Builder {
  readonly table: Table;
  readonly hand: Hand;
  /** They lost the round, and are finishing their layout for the pleasure of it. */
  readonly finishing: Signal<boolean>;
  /** That layout is now right. Only after the round: in a race nothing tells them (J7). */
  readonly finished: ReadonlySignal<boolean>;
  /** The round is over, and they have yet to build its card. */
  readonly mayFinish: ReadonlySignal<boolean>;
  /** A handicap holds the cloth locked. */
  readonly locked: ReadonlySignal<boolean>;
  /** Their wrong call, for as long as it is still what the cloth shows. */
  readonly wrongCall: ReadonlySignal<Call | null>;
  readonly mayCall: ReadonlySignal<boolean>;
  readonly call: () => void;
  /** Tells of each of their calls as it is made, before any verdict. Gives a function that stops it. */
  readonly onCall: (listener: (seat: number) => void) => () => void;
  /** Once the round has ended, the cloth as it was then, whatever they have finished since. */
  readonly clothAtEnd: () => Layout;
}

export function useBuilder(table: Table): Builder {
  const { round, result, set, own } = table.view.value;
  const { builder, start } = useMemo(
    () => seatBuilder(table),
    [table, result?.round ?? round, set, own?.seat],
  );
  useLayoutEffect(start, [start]);
  return builder;
}

/** A ref for the element around a player's cloth and tray, which makes them answer to pointers. */
export function usePointers<E extends HTMLElement>(hand: Hand): RefObject<E | null> {
  const root = useRef<E>(null);
  useLayoutEffect(() => (root.current ? attachPointers(root.current, hand) : undefined), [hand]);
  return root;
}

function isRacing({ phase, paused, own }: View): boolean {
  return phase === 'racing' && !paused && own?.standing === 'racing';
}

/** Whether the round is over, and neither the viewer's call nor their cloth shows its card. */
export function hasYetToBuild({ own, result }: View, cloth: Layout): boolean {
  if (!own || !result || rightCallOf(result, own.seat)) return false;
  return cloth.length < PACK_SIZE || judge(result.card.pattern, cloth).verdict !== 'correct';
}

function seatBuilder(table: Table): { builder: Builder; start: () => () => void } {
  const { view } = table;
  const finishing = signal(false);
  const unlocked = signal(false);
  const locked = computed(() => Boolean(view.value.own?.lockWait) && !unlocked.value);
  const racing = computed(() => isRacing(view.value) && !locked.value);
  const enabled = computed(() => (racing.value && !looking.value) || finishing.value);
  const { set } = view.peek();
  const headStart = table.headStart?.() ?? '';
  const hand = new Hand(set, parseLayout(table.savedLayout() || headStart, set), enabled);
  hand.headStart = piecesOf(parseLayout(headStart, set), hand.pack);

  const wrongCall = computed(() => {
    const { own, result } = view.value;
    const call = result?.calls.findLast(({ seat }) => seat === own?.seat) ?? own?.wrongCall;
    return call?.layout === hand.layout.value && call.verdict !== 'correct' ? call : null;
  });
  const complete = computed(() => hand.pieces.value.length === hand.pack.length);
  const mayCall = computed(() => racing.value && complete.value && !wrongCall.value);
  const mayFinish = computed(() => hasYetToBuild(view.value, hand.pieces.value));
  const finished = computed(
    () => finishing.value && view.value.result !== null && !mayFinish.value,
  );

  const listeners = new Set<(seat: number) => void>();
  function onCall(listener: (seat: number) => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  let ended: Layout | undefined;
  const clothAtEnd = (): Layout => (ended ??= hand.pieces.peek());

  function call(): void {
    const { own, round } = view.value;
    // The same layout is not judged twice, but its reason is said again.
    if (racing.value && wrongCall.value) announce(wrongCallSpeech(wrongCall.value));
    if (!mayCall.value || !own) return;
    hand.letGo();
    cue('call');
    for (const listener of listeners) listener(own.seat);
    table.send({ type: 'call', round, layout: hand.layout.value });
  }

  function start(): () => void {
    let told = hand.layout.peek();
    let unlock: number | undefined;
    const stops = [
      hand.listen((event) => {
        // A drag starts in silence: it is seen and felt, and its first frame is its busiest.
        if (event.type === 'held' && hand.grip.value) return;
        cue(event.type);
        announce(describeMove(hand, event));
        if (event.type === 'refused') readAloud(say(MOVE_REFUSALS[event.refused]));
        if (racing.value && told !== hand.layout.value) table.move((told = hand.layout.value));
      }),
      view.subscribe(({ own, paused, stopped, at }) => {
        clearTimeout(unlock);
        if (!own?.lockWait) return;
        const still = paused || stopped;
        const wait = own.lockWait - (still ? 0 : performance.now() - at);
        unlocked.value = wait <= 0;
        if (!still) unlock = window.setTimeout(() => (unlocked.value = true), Math.ceil(wait));
      }),
      finishing.subscribe((lingering) => table.linger?.(lingering)),
    ];
    return () => {
      clearTimeout(unlock);
      for (const stop of stops) stop();
      if (finishing.peek()) table.linger?.(false);
    };
  }

  const state = { finishing, finished, mayFinish, locked, wrongCall, mayCall };
  return { builder: { table, hand, ...state, call, onCall, clothAtEnd }, start };
}
