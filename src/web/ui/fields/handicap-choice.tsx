import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { leavesTime, LOCK_SECONDS, type Handicap } from '../../../match/setup.js';
import { say } from '../../platform/i18n.js';
import { Fold } from '../fold.js';
import { Choice, Switch } from '../choice.js';
import './choices.css';
import { PRESET_NAMES, presetOf, PRESETS, type Preset } from './presets.js';

export const PRESET_LABELS = {
  child: msg({ message: 'Child', context: 'handicap' }),
  'grown-up': msg({ message: 'Grown-up', context: 'handicap' }),
  expert: msg({ message: 'Champion', context: 'handicap' }),
};

export const PRESET_DESCRIPTIONS = {
  child: msg`Outlines on the card, and a second try`,
  'grown-up': msg({ message: 'None', context: 'handicap' }),
  expert: msg`Starts 10 s late`,
};

/** A handicap in a word, or `null` for none. */
export function handicapName(handicap: Handicap): string | null {
  const preset = presetOf(handicap);
  if (preset === 'grown-up') return null;
  return preset ? say(PRESET_LABELS[preset]) : t`Handicaps`;
}

interface HandicapChoiceProps {
  handicap: Handicap;
  onChange: (handicap: Handicap) => void;
  /** In seconds, where a round has one. Only a shorter late start is offered. */
  timeLimit?: number | null;
}

/** One seat's handicaps, wherever a match is set up: one tap, with the details behind. */
export function HandicapChoice(props: HandicapChoiceProps): JSX.Element {
  const { handicap, onChange, timeLimit } = props;
  const preset = presetOf(handicap);
  const [custom] = useState(preset === undefined);
  return (
    <div class="handicaps">
      <Choice<Preset | undefined>
        label={t`Plays as`}
        options={PRESET_NAMES.filter((name) => leavesTime(PRESETS[name].handicap, timeLimit))}
        value={preset}
        show={(name = 'grown-up') => (
          <>
            <span class="mood" aria-hidden="true">
              {PRESETS[name].face}
            </span>
            {say(PRESET_LABELS[name])}
          </>
        )}
        onChange={(name = 'grown-up') => onChange(PRESETS[name].handicap)}
      />
      <Fold
        open={custom}
        summary={
          <>
            <b>{t`Handicaps`}</b>{' '}
            <span class="quiet">{preset && say(PRESET_DESCRIPTIONS[preset])}</span>
          </>
        }
      >
        <Details {...props} />
      </Fold>
    </div>
  );
}

function Details({ handicap, onChange, timeLimit }: HandicapChoiceProps): JSX.Element {
  const { lock, ...helps } = handicap;
  return (
    <div class="stack">
      <Switch
        label={t`Show the Kumi’s outlines on the card`}
        on={helps.outlines ?? false}
        onChange={(outlines) => onChange({ ...handicap, outlines })}
      />
      <Switch
        label={t`Forgive one wrong call each round`}
        on={helps.forgive ?? false}
        onChange={(forgive) => onChange({ ...handicap, forgive })}
      />
      <Choice
        label={t`Start late, with the cloth locked`}
        options={[undefined, ...LOCK_SECONDS.filter((lock) => leavesTime({ lock }, timeLimit))]}
        value={lock}
        show={(seconds) =>
          seconds ? t`${seconds} s` : t({ message: 'No', context: 'late start' })
        }
        onChange={(seconds) => onChange(seconds ? { ...helps, lock: seconds } : helps)}
      />
    </div>
  );
}
