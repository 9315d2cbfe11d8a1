import type { JSX } from 'preact';
import { LIMITS, PAPERS, type Choices } from '../../../print/options.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../../../text/language.js';
import { appWords } from '../../platform/words.js';
import { Choice, Switch } from '../../ui/choice.js';
import { Stepper } from './stepper.js';
import { printingWords } from './words.js';

interface SettingsProps {
  choices: Choices;
  choose: (change: Partial<Choices>) => void;
}

/** Only those that bear on the chosen parts. */
export function PrintSettings({ choices, choose }: SettingsProps): JSX.Element {
  const [t, app] = [printingWords.value, appWords.value];
  const { parts } = choices;
  return (
    <section class="panel stack" aria-label={t.how}>
      <Choice
        label={t.paper}
        options={PAPERS}
        value={choices.paper}
        show={(paper) => t.papers[paper]}
        onChange={(paper) => choose({ paper })}
      />
      <Choice
        label={app.language}
        options={LANGUAGES}
        value={choices.language}
        show={(language) => <span lang={language}>{LANGUAGE_NAMES[language]}</span>}
        onChange={(language) => choose({ language })}
      />
      {(parts.includes('packs') || parts.includes('cloths')) &&
        (['packs', 'cellSize'] as const).map((name) => (
          <Stepper
            key={name}
            label={t[name]}
            note={t[`${name}Note`]}
            {...LIMITS[name]}
            value={choices[name]}
            onChange={(value) => choose({ [name]: value })}
          />
        ))}
      <Switch label={app.colourMarks} on={choices.marks} onChange={(marks) => choose({ marks })} />
      {parts.includes('cards') && (
        <Switch label={t.backs} on={choices.backs} onChange={(backs) => choose({ backs })} />
      )}
    </section>
  );
}
