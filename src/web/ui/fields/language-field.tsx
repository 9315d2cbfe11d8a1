import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../text/language.js';
import { Choice } from '../choice.js';
import { reveal } from '../reveal.js';
import './language-field.css';

export interface LanguageFieldProps {
  value: Language;
  onChange: (language: Language) => void;
  label?: string;
  options?: readonly Language[];
}

/** Each language under its own name, so that a child can find theirs on a page that they cannot read. */
export function LanguageField({
  label = t`Language`,
  options = LANGUAGES,
  ...choice
}: LanguageFieldProps): JSX.Element {
  return (
    <div class="language-field">
      <Choice
        {...choice}
        label={label}
        options={options}
        show={(language) => <bdi lang={language}>{LANGUAGE_NAMES[language]}</bdi>}
      />
    </div>
  );
}

/** For under the field, when the chosen language cannot be fetched. */
export function LanguageFault(): JSX.Element {
  return (
    <p role="alert" ref={reveal}>
      <b>{t`That language did not load. Check your connection.`}</b>
    </p>
  );
}
