import { effect, signal } from '@preact/signals';
import { directionOf } from '../../text/direction.js';
import { preferences } from '../data/preferences.js';
import { language, showLanguage } from '../platform/i18n.js';
import { soundOn } from '../ui/cue.js';

/** Hands the preferences to the layers below them: language, sound, and what the styles read. */
export function applyPreferences(): void {
  language.value = preferences.peek().language;
  effect(() => {
    // Another tab has chosen it. If its messages cannot be fetched, those on screen stay.
    const wanted = preferences.value.language;
    if (wanted !== language.peek()) showLanguage(wanted).catch(() => undefined);
  });
  language.subscribe((shown) => {
    document.documentElement.lang = shown;
    document.documentElement.dir = directionOf(shown);
  });
  effect(() => void (soundOn.value = preferences.value.sound));
  effect(() => {
    // The game plays just as well if the reader cannot be fetched.
    if (preferences.value.readAloud) import('../play/aloud/reader.js').catch(() => undefined);
  });
  const query = matchMedia('(prefers-color-scheme: dark)');
  const systemDark = signal(query.matches);
  query.addEventListener('change', () => (systemDark.value = query.matches));
  effect(() => {
    const { theme, marks } = preferences.value;
    const root = document.documentElement;
    root.dataset.theme = theme === 'auto' ? (systemDark.value ? 'dark' : 'light') : theme;
    root.toggleAttribute('data-marks', marks);
    const table = getComputedStyle(root).getPropertyValue('--table');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', table);
  });
}
