import { msg, plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { LIMITS, PAPERS, type Choices } from '../../../print/options.js';
import { LANGUAGE_NAMES } from '../../../text/language.js';
import type { Words } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Choice, Switch } from '../../ui/choice.js';
import { Stepper } from './stepper.js';

const PAPER_LABELS = {
  a4: msg`A4`,
  letter: msg`US Letter`,
};

interface SettingsProps {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
  /** Follows the paper. */
  children: ComponentChildren;
}

const STEPPERS = {
  packs: {
    label: msg`Packs of Kumi, and cloths`,
    note: msg({ message: 'One for each player', context: 'packs' }),
  },
  cellSize: { label: msg`Cell size, in mm`, note: msg`The width of a Kumi` },
};

function hasPieces({ parts }: Choices): boolean {
  return parts.includes('packs') || parts.includes('cloths');
}

/** The settings, for the line of their fold. */
export function settingsWords(choices: Choices): Words {
  const { paper, language, packs, cellSize, marks, backs, parts } = choices;
  return [
    say(PAPER_LABELS[paper]),
    LANGUAGE_NAMES[language],
    hasPieces(choices) && t`${plural(packs, { one: '# pack', other: '# packs' })}, ${cellSize} mm`,
    !marks && t`No colour marks`,
    backs && parts.includes('cards') && t`Card backs`,
  ];
}

/** The print settings. Only those that affect the chosen parts are shown. */
export function PrintSettings({ choices, choose, children }: SettingsProps): JSX.Element {
  const { parts } = choices;
  return (
    <section class="stack" aria-label={t`How to print it`}>
      <Choice
        label={t`Paper`}
        options={PAPERS}
        value={choices.paper}
        show={(paper) => say(PAPER_LABELS[paper])}
        onChange={(paper) => choose({ paper })}
      />
      {children}
      {hasPieces(choices) &&
        (['packs', 'cellSize'] as const).map((name) => (
          <Stepper
            key={name}
            label={say(STEPPERS[name].label)}
            note={say(STEPPERS[name].note)}
            {...LIMITS[name]}
            value={choices[name]}
            onChange={(value) => choose({ [name]: value })}
          />
        ))}
      <Switch label={t`Colour marks`} on={choices.marks} onChange={(marks) => choose({ marks })} />
      {parts.includes('cards') && (
        <Switch
          label={t`Card backs, to print two-sided`}
          on={choices.backs}
          onChange={(backs) => choose({ backs })}
        />
      )}
    </section>
  );
}
