import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Page } from '../../ui/page.js';

export function Opening(): JSX.Element {
  return (
    <Page title={t`Classes`} back="#/teach" wide>
      <p role="status">{t`Opening the class…`}</p>
    </Page>
  );
}
