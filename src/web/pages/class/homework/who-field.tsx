import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { Choice, Tick } from '../../../ui/choice.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import type { ShownPupil } from './pupils.js';

interface WhoFieldProps {
  pupils: readonly ShownPupil[];
  /** Their numbers, or `null` for the whole class. */
  chosen: readonly number[] | null;
  onChange: (chosen: readonly number[] | null) => void;
}

export function WhoField({ pupils, chosen, onChange }: WhoFieldProps): JSX.Element {
  return (
    <div class="stack">
      <Choice
        label={t`Who gets it`}
        options={[true, false]}
        value={chosen === null}
        show={(isAll) => (isAll ? t`Everyone` : t`Chosen pupils`)}
        onChange={(isAll) => onChange(isAll ? null : [])}
      />
      {chosen && (
        <fieldset class="homework-who" aria-label={t`Chosen pupils`}>
          {pupils.map(({ number, look, label }) => {
            const isChosen = chosen.includes(number);
            return (
              <Tick
                key={number}
                checked={isChosen}
                onChange={() =>
                  onChange(isChosen ? chosen.filter((n) => n !== number) : [...chosen, number])
                }
                after={<PlayerTile as="span" face={look} name={label} />}
              />
            );
          })}
        </fieldset>
      )}
    </div>
  );
}
