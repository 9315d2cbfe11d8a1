import type { JSX } from 'preact';
import { offerFile, waitingFile } from '../platform/download.js';
import { quarantineDamaged, storageFault } from '../platform/storage.js';
import { appWords } from '../platform/words.js';
import { Button } from '../ui/button.js';

/** A strip above the screen. It takes room of its own, so it never covers a button. */
export function Notices(): JSX.Element {
  const t = appWords.value;
  const fault = storageFault.value;
  const file = waitingFile.value;
  return (
    <div role="status">
      {fault && (
        <div class="notice">
          <p>{t.storage[fault]}</p>
          {fault === 'unreadable' && <Button onClick={quarantineDamaged}>{t.startAfresh}</Button>}
          <Button round icon="close" label={t.close} onClick={() => (storageFault.value = null)} />
        </div>
      )}
      {file && (
        <div class="notice" ref={reveal}>
          <p>{t.fileReady}</p>
          <Button onClick={() => offerFile(file)}>{t.saveFile}</Button>
          <Button round icon="close" label={t.close} onClick={() => (waitingFile.value = null)} />
        </div>
      )}
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
