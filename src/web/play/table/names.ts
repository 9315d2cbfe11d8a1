import { t } from '@lingui/core/macro';
import type { Card } from '../../../cards/card.js';
import type { View } from '../../../match/view.js';
import { defaultLook, type Look } from '../../../protocol/face.js';
import { translateName } from '../../../text/card-names.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { ownLook } from '../../data/players/players.js';
import { say } from '../../platform/i18n.js';
import type { Appearance } from '../../ui/face.js';
import type { Table } from './table.js';

export function seatName(table: Table, seat: number): string {
  const view = table.view.value;
  const { seats, own } = view;
  const bot = seats.find((other) => other.seat === seat)?.bot;
  const name = table.nameOf?.(seat);
  if (name) return name;
  if (!bot) return seat === own?.seat ? t`You` : numberedName(seat);
  return [say(BOT_LABELS[bot]), twinNumber(view, seat)].join(' ').trim();
}

/** A bot's seat number, if the table has another bot of its kind. */
export function twinNumber({ seats }: View, seat: number): number | undefined {
  const bot = seats.find((other) => other.seat === seat)?.bot;
  return bot && seats.filter((other) => other.bot === bot).length > 1 ? seat : undefined;
}

export function seatFace(table: Table, seat: number): Appearance {
  const { seats, own } = table.view.value;
  const bot = seats.find((other) => other.seat === seat)?.bot;
  const lookAt = (at: number): Look =>
    (table.lookOf ? table.lookOf(at) : at === own?.seat ? ownLook.value : null) ?? defaultLook(at);
  if (!bot) return lookAt(seat);
  // A bot swaps colours with a person who has chosen its seat's.
  const { colour } = defaultLook(seat);
  const wearer = seats.find((other) => !other.bot && lookAt(other.seat).colour === colour);
  return { bot, colour: wearer ? defaultLook(wearer.seat).colour : colour };
}

/** What a person with no name is called. */
export function numberedName(seat: number): string {
  return t`Player ${seat}`;
}

/** Marks a user's words inside a sentence, for page translators to leave alone (`untranslated.ts`). */
export function isolated(name: string): string {
  return /^[\w ]*$/.test(name) ? name : `\u2068${name}\u2069`;
}

/** A built-in card's name in the player's language, and anyone else's as it was written. */
export function cardName({ name, ownNumber }: Pick<Card, 'name' | 'ownNumber'>): string {
  return name === null || ownNumber ? (name ?? '') : translateName(say, name);
}

/** What a screen reader says before it describes a card. */
export function cardCaption(name: string): string {
  return name ? t`Card: ${name}.` : t`Card.`;
}
