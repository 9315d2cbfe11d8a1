import type { JSX } from 'preact';
import { appWords } from '../../platform/words.js';
import { Hall } from './hall.js';

export default function More(): JSX.Element {
  return (
    <Hall
      title={appWords.value.modes.more}
      places={['rules', 'workshop', 'print', 'dealer', 'progress']}
    />
  );
}
