import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { mayBeErased } from '../platform/persist.js';
import { Button } from './button.js';

/** For Safari and every browser on iOS. Its link leads to the export, on the progress page. */
export function ErasureWarning({ linked = true }: { linked?: boolean }): JSX.Element | null {
  if (!mayBeErased()) return null;
  return (
    <p class={linked ? 'panel' : undefined}>
      <strong>{t`This browser may erase your decks, progress and party reports after a week without a visit.`}</strong>{' '}
      {linked && <Button bare href="#/progress">{t`Save a copy`}</Button>}
    </p>
  );
}
