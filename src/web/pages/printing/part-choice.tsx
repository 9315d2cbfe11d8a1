import type { JSX } from 'preact';
import { PARTS, type Part } from '../../../print/options.js';
import type { SetName } from '../../../rules/kumi.js';
import { Tick } from '../../ui/choice.js';
import { PartPicture } from './part-picture.js';
import { paperWords, printingWords } from './words.js';

interface PartChoiceProps {
  set: SetName;
  value: readonly Part[];
  onChange: (parts: Part[]) => void;
}

export function PartChoice({ set, value, onChange }: PartChoiceProps): JSX.Element {
  const t = printingWords.value;
  const toggle = (part: Part): void =>
    onChange(PARTS.filter((other) => value.includes(other) !== (other === part)));
  return (
    <fieldset class="printing-parts">
      <legend>{t.parts}</legend>
      <div>
        {PARTS.map((part) => (
          <Tick key={part} checked={value.includes(part)} onChange={() => toggle(part)}>
            <PartPicture part={part} set={set} />
            <span>
              {paperWords.value.parts[part]} <small class="quiet">{t.about[part]}</small>
            </span>
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}
