// Steps that change what a room plays.
import type { Settings } from '../../protocol/room.js';
import type { OwnDeck } from '../store/shapes.js';
import { inMatch, type Draft, type Outcome } from './draft.js';

/** The settings that a kind of room takes. It ignores the others. */
export interface SettingRules {
  /** Those that a match is started with. */
  readonly fixed: readonly (keyof Settings)[];
  /** Those that may change while it is played. */
  readonly free: readonly (keyof Settings)[];
}

export const COMMON_SETTINGS: SettingRules = {
  fixed: ['set', 'level', 'fresh', 'kind', 'idea', 'cardsToWin', 'waitForAll'],
  free: ['showCloths', 'locked'],
};

export function choose(draft: Draft, chosen: Partial<Settings>, rules: SettingRules): Outcome {
  const was = draft.roster.settings;
  const keys: readonly string[] = [...rules.fixed, ...rules.free];
  const taken = Object.entries(definedIn(chosen)).filter(([key]) => keys.includes(key));
  const settings = { ...was, ...Object.fromEntries(taken) };
  // A setting that is absent is off.
  const isChanged = (key: keyof Settings): boolean =>
    (settings[key] ?? false) !== (was[key] ?? false);
  if (inMatch(draft) && rules.fixed.some(isChanged)) return { reason: 'in-match' };
  // An own deck's cards can be built with its own set only.
  return {
    ...draft,
    roster: { ...draft.roster, settings },
    deck: isChanged('set') ? null : draft.deck,
  };
}

/** `needed` is the fewest cards that it may have, unless it is to be filled up. */
export function bringDeck(draft: Draft, deck: OwnDeck | null, needed: number): Outcome {
  if (inMatch(draft)) return { reason: 'in-match' };
  if (!deck) return { ...draft, deck };
  if (deck.lesson && !draft.roster.party) return { reason: 'not-allowed' };
  if (!deck.fill && deck.cards.length < needed) return { reason: 'too-few-cards', needed };
  const settings = { ...draft.roster.settings, set: deck.set };
  return { ...draft, deck, roster: { ...draft.roster, settings } };
}

/** Drops the fields whose value is `undefined`, which MessagePack can carry. */
export function definedIn<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
