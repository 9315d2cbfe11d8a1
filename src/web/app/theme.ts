import { effect, signal } from '@preact/signals';
import { preferences } from './preferences.js';

/** Keeps the root element's `data-theme` and `data-marks`, which the style sheets read, current. */
export function applyTheme(): void {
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

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
