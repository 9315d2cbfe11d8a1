import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { CHAPTER_NAMES } from '../../../cards/journey.js';
import { journeyOf, loadChapters, type Chapter } from '../../data/progress/journey.js';
import type { Progress } from '../../data/progress/progress.js';
import { WindowGlass } from './window-glass.js';

const DARK = CHAPTER_NAMES.map((name) => ({ name, stars: [], won: false, open: false }));

/** Every chapter's window, as one picture. `--across` says how many stand in a row: ten by default. */
export function SmallWindows({ progress }: { progress: Progress }): JSX.Element {
  const [loaded, setLoaded] = useState<readonly Chapter[]>();
  // Until the cards have come, or if they never do, dark windows hold the place.
  useLayoutEffect(() => void loadChapters().then(setLoaded, () => undefined), []);
  const chapters = loaded ? journeyOf(loaded, progress).chapters : DARK;
  const panes = chapters.flatMap(({ stars }) => stars);
  const lit = panes.filter(Boolean).length;
  const roses = chapters.filter(({ won }) => won).length;
  return (
    <div
      class="small-windows"
      role="img"
      aria-hidden={!loaded}
      aria-label={t`Panes lit: ${lit} of ${{ of: panes.length }}. Races won: ${roses} of ${{ races: chapters.length }}.`}
    >
      {chapters.map((chapter) => (
        <WindowGlass key={chapter.name} chapter={chapter} small />
      ))}
    </div>
  );
}
