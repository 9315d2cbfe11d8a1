import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { ClassesDoor } from './classes-door.js';
import { Hall, HallLink } from './hall.js';

export default function Teach(): JSX.Element {
  return (
    <Hall
      title={t`Teach`}
      first={<ClassesDoor />}
      places={['lessons', 'reports', 'dealer', 'print']}
      after={<HallLink place="privacy" />}
    />
  );
}
