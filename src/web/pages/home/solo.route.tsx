import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Hall } from './hall.js';

export default function Solo(): JSX.Element {
  return <Hall title={t`Solo`} places={['journey', 'practice', 'sprint', 'setup', 'progress']} />;
}
