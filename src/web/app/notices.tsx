import type { JSX } from 'preact';
import { IconButton } from '../ui/icon.js';
import { setAsideUnreadable, storageFault } from './storage.js';
import { appWords } from './words.js';

/** A strip above the screen. It takes room of its own, so it never covers a button. */
export function Notices(): JSX.Element {
  const t = appWords.value;
  const fault = storageFault.value;
  return (
    <div role="status">
      {fault && (
        <div class="notice">
          <p>{t.storage[fault]}</p>
          {fault === 'unreadable' && (
            <button class="button" onClick={setAsideUnreadable}>
              {t.startAfresh}
            </button>
          )}
          <IconButton icon="close" label={t.close} onClick={() => (storageFault.value = null)} />
        </div>
      )}
    </div>
  );
}
