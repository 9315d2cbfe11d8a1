import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { bestLanguage, type Language } from '../../text/language.js';
import { language, showLanguage } from '../platform/i18n.js';
import { FIRST_PLAYER } from '../platform/owners.js';
import { slot } from '../platform/storage.js';
import { players, presentId } from './players/players.js';

export const THEMES = ['auto', 'light', 'dark'] as const;

export interface Preferences {
  readonly marks: boolean;
  readonly sound: boolean;
  /** Hints, tips and verdicts are spoken, whether `sound` is on or not. */
  readonly readAloud: boolean;
  /** Single letters and digits act as keys. They can get in the way of speech input. */
  readonly letterKeys: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly language: Language;
}

/** `kumi.preferences`, format 1. A field may be added without a new format, since all are optional. */
interface StoredPreferences {
  readonly marks?: boolean;
  readonly sound?: boolean;
  readonly readAloud?: boolean;
  readonly letterKeys?: boolean;
  readonly theme?: 'auto' | 'light' | 'dark';
  readonly language?: Language;
}

const stored = slot<StoredPreferences>('preferences', 1);
/** `kumi.device`, format 1: the preferences that all players share (H1). */
const device = slot<Pick<StoredPreferences, 'theme' | 'sound'>>('device', 1);

/** Releases kept the device's preferences among those that are now the first player's. */
function readChosen(): StoredPreferences {
  const { theme = 'auto', sound = true } = { ...stored.of(FIRST_PLAYER).read(), ...device.read() };
  return { ...stored.read(), theme, sound };
}

const chosen = signal(readChosen());
for (const part of [stored, device]) part.watch(() => (chosen.value = readChosen()));

/** Only what the player has chosen is stored, so the rest keeps following the browser. */
export const preferences: ReadonlySignal<Preferences> = computed(() => ({
  marks: true,
  sound: true,
  readAloud: false,
  letterKeys: true,
  theme: 'auto',
  language: bestLanguage(navigator.languages),
  ...chosen.value,
}));

export function prefer({ theme, sound, ...own }: Partial<Preferences>): void {
  if (Object.keys(own).length > 0) stored.update((before) => ({ ...before, ...own }));
  if (theme) device.update((before) => ({ ...before, theme }));
  if (sound !== undefined) device.update((before) => ({ ...before, sound }));
  chosen.value = readChosen();
}

/** What any player has chosen. */
export function preferencesOf(player: string): StoredPreferences {
  return stored.of(player).read() ?? {};
}

export function languageOfPlayer(player: string): Language {
  return preferencesOf(player).language ?? bestLanguage(navigator.languages);
}

/** The tags of the language on screen and of the other players', with spaces between them. */
export const playersLanguages: ReadonlySignal<string> = computed(() => {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- Any player's choice renews it.
  chosen.value;
  const tags = players.value.map(({ id }) =>
    id === presentId.value ? language.value : languageOfPlayer(id),
  );
  return [...new Set(tags)].sort().join(' ');
});

/** Sets those that a player has not chosen. */
export function fillPreferences(player: string, given: StoredPreferences): void {
  stored.of(player).update((before) => ({ ...withoutGaps(given), ...before }));
  chosen.value = readChosen();
}

function withoutGaps(given: StoredPreferences): StoredPreferences {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

/** For any player. If they are the present one, the screen follows. */
export function chooseLanguage(player: string, wanted: Language): void {
  stored.of(player).update((before) => ({ ...before, language: wanted }));
  chosen.value = readChosen();
}

export async function switchLanguage(wanted: Language): Promise<void> {
  await showLanguage(wanted);
  // Another may have been chosen while this one was on its way.
  if (language.peek() === wanted) prefer({ language: wanted });
}
