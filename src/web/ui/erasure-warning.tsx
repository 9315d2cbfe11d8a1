import type { JSX } from 'preact';
import { keepingText } from '../../text/keeping/index.js';
import { mayBeErased } from '../platform/persist.js';
import { words } from '../platform/words.js';
import { Button } from './button.js';

const erasureWords = words(keepingText);

/** For Safari and every browser on iOS. Its link leads to the export, on the progress page. */
export function ErasureWarning({ linked = true }: { linked?: boolean }): JSX.Element | null {
  const t = erasureWords.value;
  if (!mayBeErased()) return null;
  return (
    <p class={linked ? 'panel' : undefined}>
      <strong>{t.mayBeErased}</strong>{' '}
      {linked && (
        <Button bare href="#/progress">
          {t.saveCopy}
        </Button>
      )}
    </p>
  );
}
