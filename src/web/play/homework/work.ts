// How a player's homework stands, by the inbox and the outbox together.
import type { Card } from '../../../cards/card.js';
import type { HomeworkHead } from '../../../protocol/class.js';
import type { HeldPass } from '../../data/classes/passes.js';
import { inbox, isSameCard, keepOnlyTries, outbox, passes, type CardKey } from './stored.js';

export type CardState = 'to-do' | 'waiting' | 'arrived' | 'refused';

export interface WorkCard extends CardKey {
  readonly card: Card;
  readonly state: CardState;
  readonly isBuilt: boolean;
  readonly isLate: boolean;
}

/** One homework, with what has become of each card. */
export interface Work extends HomeworkHead {
  readonly class: string;
  readonly cards: readonly WorkCard[];
}

export interface Schoolbag {
  readonly passes: readonly HeldPass[];
  /** What is due soonest comes first, then what has no date, and last what is finished. */
  readonly work: readonly Work[];
  /** In that order. */
  readonly toDo: readonly WorkCard[];
  /** How many results have not arrived. */
  readonly unsent: number;
}

export const isToDo = ({ state }: WorkCard): boolean => state === 'to-do';

/** The homework of a pass that has ended is kept for the next one, but is not offered. */
export function schoolbagOf(player: string): Schoolbag {
  const held = passes.of(player);
  const work = allWork(player)
    .filter((one) => held.some((pass) => pass.class === one.class && !pass.ended))
    .sort(byUrgency);
  const toDo = work.flatMap(({ cards }) => cards.filter(isToDo));
  // An erased pupil's results wait for nothing.
  const erased = held.filter(({ ended }) => ended === 'pass-erased').map((pass) => pass.class);
  const unsent = outbox.of(player).filter((one) => !erased.includes(one.class)).length;
  return { passes: held, work, toDo, unsent };
}

function allWork(player: string): Work[] {
  const unsent = outbox.of(player);
  return inbox.of(player).map(({ cards, done, refused, ...head }) => ({
    ...head,
    cards: cards.map((card, index) => {
      const key = { class: head.class, homework: head.id, index };
      const [arrived, waiting] = [done[index], unsent.find((one) => isSameCard(one, key))];
      const rest = refused?.includes(index) ? 'refused' : 'to-do';
      return {
        ...key,
        card,
        state: arrived ? 'arrived' : waiting ? 'waiting' : rest,
        isBuilt: arrived ? arrived.result === 'correct' : waiting?.isBuilt === true,
        isLate: arrived?.late === true,
      };
    }),
  }));
}

function byUrgency(a: Work, b: Work): number {
  const [isOpen, isOtherOpen] = [a.cards.some(isToDo), b.cards.some(isToDo)];
  if (isOpen !== isOtherOpen) return isOpen ? -1 : 1;
  if (!isOpen) return b.setAt - a.setAt;
  const dueOf = ({ due }: Work): number => due?.at ?? Number.MAX_SAFE_INTEGER;
  return dueOf(a) - dueOf(b) || a.setAt - b.setAt;
}

/** Whether the card has had its try, as far as this device knows. */
export function isFinished(player: string, key: CardKey): boolean {
  const cards = allWork(player).flatMap((work) => work.cards.filter((card) => !isToDo(card)));
  return [...cards, ...outbox.of(player)].some((card) => isSameCard(card, key));
}

/** A card that was finished elsewhere, or withdrawn, leaves no saved try behind. */
export function dropStaleTries(player: string): void {
  keepOnlyTries(
    player,
    allWork(player).flatMap(({ cards }) => cards.filter(isToDo)),
  );
}

export function routeTo(card: CardKey): string {
  return `homework/${card.class}/${card.homework}/${card.index + 1}`;
}
