import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LOCK_SECONDS, type Handicap } from '../../../match/setup.js';
import { Fold } from '../fold.js';
import { setUpWords } from '../set-up-words.js';
import { Choice, Switch } from '../choice.js';
import './choices.css';

interface HandicapChoiceProps {
  handicap: Handicap;
  onChange: (handicap: Handicap) => void;
}

export const PRESETS = {
  child: { face: '🐣', handicap: { outlines: true, forgive: true } },
  'grown-up': { face: '🙂', handicap: {} },
  expert: { face: '🎓', handicap: { lock: 10 } },
} as const satisfies Record<string, { face: string; handicap: Handicap }>;

type Preset = keyof typeof PRESETS;

const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function presetOf({ outlines, forgive, lock }: Handicap): Preset | undefined {
  return PRESET_NAMES.find((name) => {
    const preset: Handicap = PRESETS[name].handicap;
    return !preset.outlines === !outlines && !preset.forgive === !forgive && preset.lock === lock;
  });
}

/** One seat's handicaps, wherever a match is set up: one tap, with the details behind. */
export function HandicapChoice({ handicap, onChange }: HandicapChoiceProps): JSX.Element {
  const t = setUpWords.value.handicap;
  const preset = presetOf(handicap);
  const [custom] = useState(preset === undefined);
  return (
    <div class="handicaps">
      <Choice<Preset | undefined>
        label={t.playsAs}
        options={PRESET_NAMES}
        value={preset}
        show={(name = 'grown-up') => (
          <>
            <span class="emblem" aria-hidden="true">
              {PRESETS[name].face}
            </span>
            {t.presets[name]}
          </>
        )}
        onChange={(name = 'grown-up') => onChange(PRESETS[name].handicap)}
      />
      <Fold
        open={custom}
        summary={
          <>
            <b>{t.title}</b> <span class="quiet">{preset && t.about[preset]}</span>
          </>
        }
      >
        <Details handicap={handicap} onChange={onChange} />
      </Fold>
    </div>
  );
}

function Details({ handicap, onChange }: HandicapChoiceProps): JSX.Element {
  const t = setUpWords.value.handicap;
  const { lock, ...helps } = handicap;
  return (
    <div class="stack">
      <Switch
        label={t.outlines}
        on={helps.outlines ?? false}
        onChange={(outlines) => onChange({ ...handicap, outlines })}
      />
      <Switch
        label={t.forgive}
        on={helps.forgive ?? false}
        onChange={(forgive) => onChange({ ...handicap, forgive })}
      />
      <Choice
        label={t.lock}
        options={[undefined, ...LOCK_SECONDS]}
        value={lock}
        show={(seconds) => (seconds ? t.seconds(seconds) : t.none)}
        onChange={(seconds) => onChange(seconds ? { ...helps, lock: seconds } : helps)}
      />
    </div>
  );
}
