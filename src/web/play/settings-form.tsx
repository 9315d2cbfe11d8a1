import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice, Switch } from '../ui/choice.js';
import { LanguageFault, LanguageField } from '../ui/fields/language-field.js';
import { LookField } from '../ui/fields/look-field.js';
import { Emblem } from '../ui/pictures/emblem.js';
import { prefer, preferences, switchLanguage, THEMES } from '../data/preferences.js';
import { chooseLook, present } from '../data/players/players.js';
import { language, say } from '../platform/i18n.js';
import { readAloud } from './aloud/read-aloud.js';
import './aloud/reader.js';
import { voice } from './aloud/voice.js';
import './settings-form.css';

const THEME_LABELS = {
  auto: msg`Automatic`,
  light: msg`Light`,
  dark: msg`Dark`,
};

/** Day and night, the sun, and the moon. */
const THEME_EMBLEMS = {
  auto: '.YV./YYVV/YYVV/.YV.',
  light: '.YY./YOOY/YOOY/.YY.',
  dark: '.VVV/VV../VV../.VVV',
};

interface SettingsProps {
  /** Whether to offer the player's face and colour. */
  look?: boolean;
  /** Whether to offer the colour marks. */
  marks?: boolean;
}

/** The same controls on the home screen and in the table's menu. */
export function SettingsForm({
  look = true,
  marks: offersMarks = true,
}: SettingsProps): JSX.Element {
  const { sound, marks, theme } = preferences.value;
  const [failed, setFailed] = useState(false);
  return (
    <div class="stack settings">
      {look && <LookField value={present.value.look} onChange={chooseLook} />}
      <Switch label={t`Sound and vibration`} on={sound} onChange={(on) => prefer({ sound: on })} />
      <ReadAloudSwitch />
      {offersMarks && (
        <Switch label={t`Colour marks`} on={marks} onChange={(on) => prefer({ marks: on })} />
      )}
      <Choice
        label={t`Look`}
        options={THEMES}
        value={theme}
        show={(option) => (
          <>
            <Emblem pattern={THEME_EMBLEMS[option]} />
            {say(THEME_LABELS[option])}
          </>
        )}
        onChange={(option) => prefer({ theme: option })}
      />
      <LanguageField
        value={language.value}
        onChange={(option) => {
          setFailed(false);
          switchLanguage(option).catch(() => setFailed(true));
        }}
      />
      {failed && <LanguageFault />}
    </div>
  );
}

/** Switched on, it says its own name: a sample of the voice, in the tap that Safari waits for. */
function ReadAloudSwitch(): JSX.Element | null {
  const label = t`Read aloud`;
  function change(on: boolean): void {
    prefer({ readAloud: on });
    readAloud(label);
  }
  return voice.value ? (
    <Switch label={label} on={preferences.value.readAloud} onChange={change} />
  ) : null;
}
