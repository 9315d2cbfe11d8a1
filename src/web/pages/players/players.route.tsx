import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Page } from '../../ui/page.js';

export default function Players(): JSX.Element {
  return <Page title={t`Who’s playing?`}>{null}</Page>;
}
