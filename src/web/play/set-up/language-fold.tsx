import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { LANGUAGE_NAMES } from '../../../text/language.js';
import { LanguageField, type LanguageFieldProps } from '../../ui/fields/language-field.js';
import { MoreFold } from './more-fold.js';

/** Someone's language, on one line until it is to be changed. */
export function LanguageFold(props: LanguageFieldProps): JSX.Element {
  const { value } = props;
  return (
    <MoreFold title={t`Language`} line={<bdi lang={value}>{LANGUAGE_NAMES[value]}</bdi>}>
      <LanguageField {...props} />
    </MoreFold>
  );
}
