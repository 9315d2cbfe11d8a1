import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PRINTED_LANGUAGES } from '../../../print/options.js';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../text/language.js';
import { formatList } from '../../platform/format.js';
import { LanguageField } from '../../ui/fields/language-field.js';

interface PdfLanguageProps {
  value: Language;
  onChange: (language: Language) => void;
}

/** The languages that the PDF can be in, under a word on those that it cannot. */
export function PdfLanguage(props: PdfLanguageProps): JSX.Element {
  const others = LANGUAGES.filter((one) => !PRINTED_LANGUAGES.includes(one));
  const languages = formatList(others.map((one) => LANGUAGE_NAMES[one]));
  return (
    <div class="printing-language stack">
      <p>{t`The PDF cannot be made in these languages: ${languages}. It will be in the one chosen here.`}</p>
      <LanguageField {...props} options={PRINTED_LANGUAGES} />
    </div>
  );
}
