// What a player's device keeps of their homework (K5). Each value is that player's own.
import { signal } from '@preact/signals';
import type { Step } from '../../../match/trace.js';
import type { Assignment, Try } from '../../../protocol/class.js';
import { passesSlot, type HeldPass } from '../../data/classes/passes.js';
import { storageKey } from '../../platform/owners.js';
import { eraseKeys, slot, storedKeys, type NamedSlot } from '../../platform/storage.js';

export interface KeptHomework extends Assignment {
  readonly class: string;
  /** The cards, by index, whose results the server would not take. */
  readonly refused?: readonly number[] | undefined;
}

/** A finished try for which the server has not answered yet. */
export interface Unsent extends Omit<Try, 'age'> {
  readonly class: string;
  /** By this device's clock. */
  readonly endedAt: number;
  readonly isBuilt: boolean;
}

/** A card's slips so far, for which the server has not answered yet. */
export interface UnsentSlips extends CardKey {
  /** When each was asked for, by this device's clock. */
  readonly hints: readonly number[];
  readonly calls: readonly (Step & { readonly at: number })[];
}

/** One card of one homework. */
export type CardKey = Pick<Unsent, 'class' | 'homework' | 'index'>;

/** Counts the changes to these lists, so that a screen reads them again only when it must. */
export const changes = signal(0);

interface List<Item> {
  of(player: string): readonly Item[];
  change(player: string, change: (items: readonly Item[]) => readonly Item[]): void;
}

/** A list that is written only when it changes, and has no key while it is empty. */
function listIn<Item>(stored: NamedSlot<readonly Item[]>): List<Item> {
  const of = (player: string): readonly Item[] => stored.of(player).read() ?? [];
  return {
    of,
    change(player, change) {
      if (JSON.stringify(change(of(player))) === JSON.stringify(of(player))) return;
      const after = stored.of(player).update((items = []) => change(items));
      if (after.length === 0) stored.of(player).remove();
      changes.value = changes.peek() + 1;
    },
  };
}

export const passes = listIn<HeldPass>(passesSlot);
/** `kumi.homework.inbox`, format 1: as the server last gave it, and what has arrived since. */
export const inbox = listIn<KeptHomework>(slot('homework.inbox', 1));
/** `kumi.homework.outbox`, format 1. */
export const outbox = listIn<Unsent>(slot('homework.outbox', 1));
/** `kumi.homework.slips`, format 1. No screen shows them. */
export const slipbox = listIn<UnsentSlips>(slot('homework.slips', 1));

export function isListKey(key: string): boolean {
  return /\.(passes|homework\.(in|out)box)$/.test(key);
}

export function isSameCard(a: CardKey, b: CardKey): boolean {
  return a.class === b.class && a.homework === b.homework && a.index === b.index;
}

const TRIES = 'homework.try.';

/** Each try under way has a slot of its own, so that none pushes out another. */
export function tryName(card: CardKey): string {
  return `${TRIES}${card.class}.${card.homework}.${card.index}`;
}

/** Erases a player's saved tries at all cards but these. */
export function keepOnlyTries(player: string, cards: readonly CardKey[]): void {
  const kept = cards.map((card) => storageKey(tryName(card), player));
  const stale = storedKeys().filter(
    (key) => key.startsWith(storageKey(TRIES, player)) && !kept.includes(key),
  );
  if (stale.length > 0) eraseKeys(stale);
}
