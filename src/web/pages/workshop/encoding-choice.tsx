import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { EncodingReading } from '../../../text/deck-readings.js';
import { Button } from '../../ui/button.js';
import { ResultHeading } from './result-heading.js';
import './card-grid.css';
import './encoding-choice.css';

interface EncodingChoiceProps {
  readings: readonly EncodingReading[];
  onChoose: (text: string) => void;
}

/** Asked of a file that is not Unicode, before any of it is read. */
export function EncodingQuestion(props: EncodingChoiceProps): JSX.Element {
  return (
    <>
      <ResultHeading of={props.readings}>{t`Which of these reads right?`}</ResultHeading>
      <p>{t`This file does not say how its letters were saved.`}</p>
      <EncodingChoice {...props} />
    </>
  );
}

/** Few people know a file's encoding, so each choice shows how the names in the file would read. */
export function EncodingChoice({ readings, onChoose }: EncodingChoiceProps): JSX.Element {
  return (
    <div class="stack">
      <ul class="encodings" translate={false}>
        {readings.map(({ label, name, text, sample }) => (
          <li key={label}>
            <Button bare class="own-card" onClick={() => onChoose(text)}>
              <bdi>{sample}</bdi> <small>{name}</small>
            </Button>
          </li>
        ))}
      </ul>
      <p class="quiet">{t`If none does, save the file again as UTF-8, or paste its text above.`}</p>
    </div>
  );
}
