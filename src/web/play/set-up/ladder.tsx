import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { LEVELS } from '../../../cards/card.js';
import { KIND_LABELS, LEVEL_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import type { Rung } from './change.js';

/** More cells and more mixes on each, so that a child who cannot read sees which is harder. */
export const RUNG_PICTURES: Record<Rung, string> = {
  easy: 'M./YC',
  medium: '.Y./MOY/.C.',
  hard: 'CG./VOY/MVC',
  expert: '.OVM/YGCV/OV.G/.GOY',
};

interface LadderProps {
  value: Rung | 'mixed';
  withExpert: boolean;
  disabled: boolean | undefined;
  onChange: (rung: Rung) => void;
}

/** How hard the cards are, as steps that rise. Mixed levels light the first three. */
export function Ladder({ value, withExpert, disabled, onChange }: LadderProps): JSX.Element {
  return (
    <div class={value === 'mixed' ? 'ladder mixed' : 'ladder'}>
      <Choice<Rung>
        label={t`Cards`}
        options={withExpert ? [...LEVELS, 'expert'] : LEVELS}
        value={value as Rung}
        show={(rung) => (
          <>
            <Emblem pattern={RUNG_PICTURES[rung]} />
            {say(rung === 'expert' ? KIND_LABELS.expert : LEVEL_LABELS[rung])}
          </>
        )}
        {...{ disabled, onChange }}
      />
    </div>
  );
}
