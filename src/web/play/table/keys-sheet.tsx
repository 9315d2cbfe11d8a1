import type { JSX } from 'preact';
import { keysText } from '../../../text/keys/index.js';
import { prefer, preferences } from '../../data/preferences.js';
import { words } from '../../platform/words.js';
import { Switch } from '../../ui/choice.js';
import { KeyList } from '../../ui/key-list.js';
import type { ModeKey } from './table-keys.js';

const keysWords = words(keysText);

export function KeysSheet({
  keys: extra = [],
}: {
  keys: readonly ModeKey[] | undefined;
}): JSX.Element {
  const t = keysWords.value;
  const own = extra.map(({ key, label }) => [key.toUpperCase(), label]);
  return (
    <>
      <KeyList rows={[...Object.values(t.keyList), ...own]} />
      <Switch
        label={t.letterKeys}
        on={preferences.value.letterKeys}
        onChange={(letterKeys) => prefer({ letterKeys })}
      />
    </>
  );
}
