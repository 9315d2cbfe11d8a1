import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Language } from '../../../text/language.js';
import { setPupilLanguage } from './changes.js';
import type { ClassProps, NamedPupil } from './open.js';
import { languageFor } from './pupil-language.js';
import { useStep } from './use-step.js';
import { LanguageFold } from '../set-up/language-fold.js';
import { Button } from '../../ui/button.js';

/** A pupil's language, and the fold in which it is chosen. A choice shows at once, and is then saved. */
export function useLanguageFold(
  { opened, reload }: ClassProps,
  pupil: NamedPupil,
): { language: Language; fold: JSX.Element } {
  const [unsaved, setUnsaved] = useState<Language | null>(null);
  const latest = useRef(unsaved);
  const step = useStep();
  useLayoutEffect(() => {
    if (!step.isBusy && !step.fault && unsaved === pupil.language) setUnsaved(null);
  });

  const choose = (chosen: Language): void => {
    setUnsaved((latest.current = chosen));
    step.run(async () => {
      // Arrow keys choose faster than the server answers, and the last choice must stand.
      for (let saved = null; latest.current && saved !== latest.current;) {
        saved = latest.current;
        await setPupilLanguage(opened.id, pupil.number, saved);
        await reload();
      }
    });
  };
  const language = unsaved ?? languageFor(pupil);
  const label = t`Language of this pupil’s sheet and pass`;
  const fold = (
    <>
      <LanguageFold label={label} value={language} onChange={choose} />
      {step.fault && (
        <div class="row">
          {step.faultLine}
          <Button onClick={() => choose(language)}>{t`Try again`}</Button>
        </div>
      )}
    </>
  );
  return { language, fold };
}
