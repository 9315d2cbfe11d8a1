// The language of a pupil's pass and sheet for home.
import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../../text/language.js';
import { language } from '../../platform/i18n.js';
import { reloadFresh } from '../../platform/offline/update.js';
import type { ListedPupil } from './list.js';
import { Button } from '../../ui/button.js';

/** The one chosen for them, or else the page's. */
export function languageFor(pupil: Pick<ListedPupil, 'language'>): Language {
  return LANGUAGES.find((one) => one === pupil.language) ?? language.value;
}

/** Stands in the place of what cannot be printed in its language yet, on paper too. */
export function LanguageWait({ state }: { state: 'loading' | 'failed' }): JSX.Element {
  if (state === 'loading') return <p class="panel" role="status">{t`Getting ready…`}</p>;
  return (
    <div class="panel stack">
      <p
        class="class-fault"
        role="alert"
      >{t`That language did not load. Check your connection.`}</p>
      <div class="row">
        {/* A browser remembers a script that failed to load until the page is loaded again. */}
        <Button onClick={() => void reloadFresh()}>{t`Try again`}</Button>
      </div>
    </div>
  );
}
