import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Hall, HallLink } from './hall.js';

export default function Teach(): JSX.Element {
  return (
    <Hall
      title={t`Teach`}
      places={['lessons', 'reports', 'dealer', 'print']}
      after={<HallLink place="privacy" />}
    />
  );
}
