import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { bestLanguage, type Language } from '../../text/language.js';
import { language, showLanguage } from '../platform/i18n.js';
import { slot } from '../platform/storage.js';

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
const chosen = signal(stored.read());
stored.watch(() => (chosen.value = stored.read()));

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

export function prefer(change: Partial<Preferences>): void {
  chosen.value = stored.update((before) => ({ ...before, ...change }));
}

export async function switchLanguage(wanted: Language): Promise<void> {
  await showLanguage(wanted);
  // Another may have been chosen while this one was on its way.
  if (language.peek() === wanted) prefer({ language: wanted });
}
