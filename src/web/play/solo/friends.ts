// What a challenge that is sent or opened adds to the player's swaps (H5).
import type { Card } from '../../../cards/card.js';
import { checksum } from '../../../cards/random.js';
import { nameKey } from '../../../protocol/name.js';
import type { SetName } from '../../../rules/kumi.js';
import { freshId } from '../../platform/fresh.js';
import type { FirstTry, Swaps } from '../../data/progress/shapes.js';
import { changeProgress, readProgress, type DailyResult } from '../../data/progress/store.js';
import { cardId, joinSwaps, NO_SWAPS, ownTag } from '../../data/progress/swaps.js';
import { today } from '../../data/today.js';
import { TAG_LENGTH, type Ghost, type Sender } from './ghost-link.js';

interface Try {
  readonly set: SetName;
  readonly card: Card;
  readonly time: number;
  readonly hinted: boolean;
}

function swapsWith(part: Partial<Swaps>, swaps = NO_SWAPS): Swaps {
  return joinSwaps(swaps, { ...NO_SWAPS, ...part }, today());
}

function addSwaps(part: Partial<Swaps>): void {
  changeProgress((progress) => ({ ...progress, swaps: swapsWith(part, progress.swaps) }));
}

function triesOf({ set, card, time, hinted }: Try): Record<string, FirstTry> {
  return { [cardId(set, card)]: [today(), Math.max(1, Math.round(time)), hinted ? 1 : 0] };
}

/** It counts in every score, unless the player has an earlier one at that card. */
export function noteTry(own: Try): void {
  addSwaps({ tries: triesOf(own) });
}

export function freshTag(): string {
  return freshId().slice(0, TAG_LENGTH);
}

/** What a link with this run says of the player. `spareTag` serves one who has sent none yet. */
export function senderOf(run: Try, spareTag: string, swaps = NO_SWAPS): Sender {
  const { tries } = swapsWith({ tries: triesOf(run) }, swaps);
  const [, time = run.time, hinted = run.hinted] = tries[cardId(run.set, run.card)] ?? [];
  return { tag: ownTag(swaps) ?? spareTag, first: { time, hinted: Boolean(hinted) } };
}

/** Holds the player to what their link has said. */
export function noteSent(run: Try, { tag }: Sender): void {
  addSwaps({ tags: { [tag]: Date.now() }, tries: triesOf(run) });
}

/** A link of format 1 or 2 has no tag, so its sender is known by name and face. */
export function friendKey({ sender, name, look }: Ghost): string {
  return sender?.tag ?? `~${checksum([nameKey(name ?? ''), look?.face, look?.colour].join())}`;
}

/** With no tag, a link is the player's own if it holds their time to the millisecond. */
function isOwnLink({ sender, set, card, time }: Ghost): boolean {
  const { swaps = NO_SWAPS, latest } = readProgress();
  if (sender) return sender.tag in swaps.tags;
  const times = latest.filter(({ pattern }) => pattern === card.pattern).map((own) => own.time);
  return [...times, swaps.tries[cardId(set, card)]?.[1]].some((own) => isSameTime(own, time));
}

/** Links of format 1 and 2 cut a time's fraction off, and a record rounds it. */
export function isSameTime(recorded: number | undefined, linked: number): boolean {
  return recorded === linked || recorded === linked + 1;
}

/** `daily` is the player's result if it is a daily card, which an earlier release may have kept. */
export function noteOpened(ghost: Ghost, daily?: DailyResult): void {
  if (daily) noteTry({ ...ghost, ...daily });
  if (isOwnLink(ghost)) return;
  const tries = triesOf({ ...ghost, ...ghost.sender?.first });
  const who = { at: Date.now(), name: ghost.name ?? '', look: ghost.look ?? null };
  addSwaps({ friends: { [friendKey(ghost)]: { ...who, tries, won: {}, lost: {} } } });
}
