import type { JSX } from 'preact';
import { LOCK_SECONDS, type Handicap } from '../../match/setup.js';
import { appWords } from '../app/words.js';
import { Choice, Switch } from '../ui/choice.js';

interface HandicapChoiceProps {
  handicap: Handicap;
  onChange: (handicap: Handicap) => void;
}

/** One seat's handicaps, wherever a match is set up. */
export function HandicapChoice({ handicap, onChange }: HandicapChoiceProps): JSX.Element {
  const t = appWords.value.handicap;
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
