import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Call } from '../../match/match.js';
import type { View } from '../../match/view.js';
import { judge } from '../../rules/judge.js';
import { parseLayout } from '../../rules/layout.js';
import { announce } from '../app/announcer.js';
import { Hand } from '../cloth/hand.js';
import { attachPointers } from '../cloth/pointers.js';
import { describeMove } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import type { Table } from './table.js';

/** A person's hand at a table, for one round: from its countdown until the next card is turned. */
export interface Player {
  readonly table: Table;
  readonly hand: Hand;
  /** They lost the round, and are finishing their layout for the pleasure of it. */
  readonly finishing: Signal<boolean>;
  /** That layout is now right. Only after the round: in a race nothing tells them (J7). */
  readonly finished: ReadonlySignal<boolean>;
  /** A handicap holds the cloth locked. */
  readonly locked: ReadonlySignal<boolean>;
  /** Their wrong call, for as long as it is still what the cloth shows. */
  readonly wrongCall: ReadonlySignal<Call | null>;
  readonly mayCall: ReadonlySignal<boolean>;
  readonly call: () => void;
}

export function usePlayer(table: Table): Player {
  const { round, result, set, own } = table.view.value;
  const { player, start } = useMemo(
    () => seatPlayer(table),
    [table, result?.round ?? round, set, own?.seat],
  );
  useLayoutEffect(start, [start]);
  return player;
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

function seatPlayer(table: Table): { player: Player; start: () => () => void } {
  const { view } = table;
  const finishing = signal(false);
  const unlocked = signal(false);
  const locked = computed(() => Boolean(view.value.own?.lockWait) && !unlocked.value);
  const racing = computed(() => isRacing(view.value) && !locked.value);
  const enabled = computed(() => racing.value || finishing.value);
  const { set } = view.peek();
  const hand = new Hand(set, parseLayout(table.savedLayout(), set), enabled);

  const wrongCall = computed(() => {
    const { own, result } = view.value;
    const call = result?.calls.findLast(({ seat }) => seat === own?.seat) ?? own?.wrongCall;
    return call?.layout === hand.layout.value && call.verdict !== 'correct' ? call : null;
  });
  const complete = computed(() => hand.pieces.value.length === hand.pack.length);
  const mayCall = computed(() => racing.value && complete.value && !wrongCall.value);
  const finished = computed(() => {
    const card = finishing.value && complete.value && view.value.result?.card;
    return card ? judge(card.pattern, hand.pieces.value).verdict === 'correct' : false;
  });

  function call(): void {
    if (!mayCall.value) return;
    hand.letGo();
    cue('call');
    table.send({ type: 'call', round: view.value.round, layout: hand.layout.value });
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
        if (racing.value && told !== hand.layout.value) table.move((told = hand.layout.value));
      }),
      view.subscribe(({ own, paused, at }) => {
        clearTimeout(unlock);
        if (!own?.lockWait || paused) return;
        const wait = own.lockWait - (performance.now() - at);
        unlock = window.setTimeout(() => (unlocked.value = true), Math.ceil(wait));
      }),
      finishing.subscribe((lingering) => table.linger?.(lingering)),
    ];
    return () => {
      clearTimeout(unlock);
      for (const stop of stops) stop();
      if (finishing.peek()) table.linger?.(false);
    };
  }

  return { player: { table, hand, finishing, finished, locked, wrongCall, mayCall, call }, start };
}
