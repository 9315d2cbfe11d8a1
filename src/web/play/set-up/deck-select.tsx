import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import './set-up.css';

interface DeckSelectProps {
  decks: readonly { readonly id: string; readonly title: string; readonly size: number }[];
  value: string;
  disabled?: boolean | undefined;
  onChange: (id: string) => void;
}

/** One of the player's own decks. */
export function DeckSelect({ decks, value, disabled, onChange }: DeckSelectProps): JSX.Element {
  return (
    <label>
      <b>{t`Deck`}</b>
      <select
        class="field"
        aria-label={t`Deck`}
        translate={false}
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {decks.map(({ id, title, size }) => (
          <option key={id} value={id}>
            {t`${title} (${plural({ cards: size }, { one: '# card', other: '# cards' })})`}
          </option>
        ))}
      </select>
    </label>
  );
}
