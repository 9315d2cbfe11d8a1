import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../platform/i18n.js';
import { offerFile, waitingFile } from '../platform/download.js';
import { quarantineDamaged, storageFault } from '../platform/storage.js';
import { Button } from '../ui/button.js';
import { reveal } from '../ui/reveal.js';

const STORAGE_FAULTS = {
  blocked: msg`This browser won’t let the game save. You can play, but nothing is kept.`,
  full: msg`This browser’s storage is full. You can play, but new results are not kept.`,
  unreadable: msg`Some saved data can’t be read, and has been left as it is. You can still play.`,
  newer: msg`Some data was saved by a newer version of the game, and is safe. Reload to update.`,
};

/** A strip above the screen. It takes room of its own, so it never covers a button. */
export function Notices(): JSX.Element {
  const fault = storageFault.value;
  const file = waitingFile.value;
  return (
    <div role="status">
      {fault && (
        <div class="notice">
          <p>{say(STORAGE_FAULTS[fault])}</p>
          {fault === 'unreadable' && <Button onClick={quarantineDamaged}>{t`Start afresh`}</Button>}
          <Button round icon="close" label={t`Close`} onClick={() => (storageFault.value = null)} />
        </div>
      )}
      {file && (
        <div class="notice" ref={reveal}>
          <p>{t`Your file is ready.`}</p>
          <Button onClick={() => offerFile(file)}>{t`Save it`}</Button>
          <Button round icon="close" label={t`Close`} onClick={() => (waitingFile.value = null)} />
        </div>
      )}
    </div>
  );
}
