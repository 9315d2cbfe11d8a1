import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { prefer, preferences } from '../../data/preferences.js';
import { Switch } from '../../ui/choice.js';
import { KeyList } from '../../ui/key-list.js';
import type { ModeKey } from './table-keys.js';

export function KeysSheet({
  keys: extra = [],
}: {
  keys: readonly ModeKey[] | undefined;
}): JSX.Element {
  const own = extra.map(({ key, label }) => [key.toUpperCase(), label]);
  return (
    <>
      <KeyList rows={[...keyRows(), ...own]} />
      <Switch
        label={t`Letter and digit keys`}
        on={preferences.value.letterKeys}
        onChange={(letterKeys) => prefer({ letterKeys })}
      />
    </>
  );
}

/** Each row is some keys, and what they do. */
function keyRows(): string[][] {
  return [
    [t({ message: 'Arrows', context: 'key' }), t`Move over the cloth`],
    ['1 – 6', t`Take that Kumi from the tray`],
    [
      t({ message: 'Shift + arrow', context: 'key' }),
      t`Lay it that way, or with an empty hand slide the layout`,
    ],
    ['R', t`Turn a Kumi`],
    [t({ message: 'Enter', context: 'key' }), t`Lay it, or pick one up`],
    [t({ message: 'Shift + Enter', context: 'key' }), t`Pick up the lower one`],
    [t({ message: 'Delete', context: 'key' }), t`Put it back in the tray`],
    [t({ message: 'Esc', context: 'key' }), t`Let go`],
    ['Z, X', t`Undo, clear`],
    ['K', t({ message: 'Call “Kumi Kumi!”', context: 'what a key does' })],
    ['N', t`Turn over the next card`],
    ['D, C', t`Hear the whole card, or its colour at this cell`],
    ['L', t`Hold to look at a Memory card again`],
    [t({ message: 'P, M, ?', context: 'key' }), t`Pause, menu, this list`],
  ];
}
