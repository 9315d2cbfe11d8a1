import type { JSX } from 'preact';
import { FACE_IDS, FACES, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { lookText } from '../../../text/look/index.js';
import { words } from '../../platform/words.js';
import { Choice } from '../choice.js';
import { Face } from '../face.js';
import { Fold } from '../fold.js';
import './look-field.css';

const lookWords = words(lookText);

interface LookFieldProps {
  value: Look;
  onChange: (look: Look) => void;
}

/** A face, which unfolds into the choice of another. Screen readers name the emoji themselves. */
export function LookField({ value, onChange }: LookFieldProps): JSX.Element {
  const t = lookWords.value;
  return (
    <Fold
      class="look-field"
      summary={
        <>
          <Face of={value} />
          {t.title}
        </>
      }
    >
      <Choice
        label={t.face}
        options={FACE_IDS}
        value={value.face}
        show={(face) => FACES[face]}
        onChange={(face) => onChange({ ...value, face })}
      />
      <Choice
        label={t.colour}
        options={SEAT_COLOUR_IDS}
        value={value.colour}
        show={(colour) => (
          <>
            <Face of={{ ...value, colour }} />
            <span class="unseen">{t.colours[colour]}</span>
          </>
        )}
        onChange={(colour) => onChange({ ...value, colour })}
      />
    </Fold>
  );
}
