import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { FACE_IDS, FACES, SEAT_COLOUR_IDS, type Look } from '../../../protocol/face.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../choice.js';
import { Face } from '../face.js';
import { Fold } from '../fold.js';
import './look-field.css';

const LOOK_COLOUR_LABELS = {
  coral: msg`Coral`,
  mint: msg`Mint`,
  lilac: msg`Lilac`,
  sand: msg`Sand`,
  denim: msg`Denim`,
  olive: msg`Olive`,
};

interface LookFieldProps {
  value: Look;
  onChange: (look: Look) => void;
  open?: boolean | undefined;
}

/** A face, which unfolds into the choice of another. Screen readers name the emoji themselves. */
export function LookField({ value, onChange, open }: LookFieldProps): JSX.Element {
  return (
    <Fold
      class="look-field"
      open={open}
      summary={
        <>
          <Face of={value} />
          {t`Face and colour`}
        </>
      }
    >
      <Choice
        label={t`Face`}
        options={FACE_IDS}
        value={value.face}
        show={(face) => FACES[face]}
        onChange={(face) => onChange({ ...value, face })}
      />
      <Choice
        label={t`Colour`}
        options={SEAT_COLOUR_IDS}
        value={value.colour}
        show={(colour) => (
          <>
            <Face of={{ ...value, colour }} />
            <span class="unseen">{say(LOOK_COLOUR_LABELS[colour])}</span>
          </>
        )}
        onChange={(colour) => onChange({ ...value, colour })}
      />
    </Fold>
  );
}
