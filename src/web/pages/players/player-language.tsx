import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Language } from '../../../text/language.js';
import { sayIn } from '../../../text/translator.js';
import { LanguageFold } from '../../play/set-up/language-fold.js';
import { LanguageFault, type LanguageFieldProps } from '../../ui/fields/language-field.js';

/** A choice holds at once, and is taken back if its language cannot be fetched. */
export function PlayerLanguage({ value, onChange }: LanguageFieldProps): JSX.Element {
  const [failed, setFailed] = useState(false);
  const first = useRef(value);
  const latest = useRef(value);
  function choose(wanted: Language): void {
    setFailed(false);
    onChange((latest.current = wanted));
    sayIn(wanted).catch(() => {
      if (latest.current !== wanted) return;
      onChange(first.current);
      setFailed(true);
    });
  }
  return (
    <>
      <LanguageFold value={value} onChange={choose} />
      {failed && <LanguageFault />}
    </>
  );
}
