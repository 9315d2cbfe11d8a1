import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Hall } from './hall.js';

export default function More(): JSX.Element {
  return <Hall title={t`More`} places={['rules', 'workshop', 'progress']} />;
}
