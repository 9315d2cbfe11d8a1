import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { PARTS, type Part, PART_LABELS } from '../../../print/options.js';
import type { SetName } from '../../../rules/kumi.js';
import { say } from '../../platform/i18n.js';
import { Tick } from '../../ui/choice.js';
import { PartPicture } from './part-picture.js';

const PART_DESCRIPTIONS = {
  cards: msg`To cut out of thick paper`,
  rules: msg`One page, with pictures`,
  cloths: msg`One for each player`,
  worksheet: msg`Black and white, no film needed`,
  answers: msg`A solution for every card`,
  packs: msg`Use film made for your printer`,
};

interface PartChoiceProps {
  set: SetName;
  value: readonly Part[];
  onChange: (parts: Part[]) => void;
}

export function PartChoice({ set, value, onChange }: PartChoiceProps): JSX.Element {
  const toggle = (part: Part): void =>
    onChange(PARTS.filter((other) => value.includes(other) !== (other === part)));
  return (
    <fieldset class="printing-parts">
      <legend>{t`What to print`}</legend>
      <div>
        {PARTS.map((part) => (
          <Tick key={part} checked={value.includes(part)} onChange={() => toggle(part)}>
            <PartPicture part={part} set={set} />
            <span>
              {say(PART_LABELS[part])} <small class="quiet">{say(PART_DESCRIPTIONS[part])}</small>
            </span>
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}
