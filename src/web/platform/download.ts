import { signal } from '@preact/signals';
import { isOnHomeScreen } from './persist.js';

/** Safari reads the file only once the player has agreed to save it. */
const KEEP_MS = 5 * 60_000;

/** A file that took so long to make that the share sheet needs a fresh tap. A notice offers it. */
export const waitingFile = signal<File | null>(null);

/**
 * Saves bytes or text as a file. The name may hold a user's own words, such as a deck's title.
 * On the Home Screen of iOS a download can save nothing, so the share sheet is offered there.
 */
export function download(
  name: string,
  content: Uint8Array | string,
  type: string,
): 'downloaded' | 'offered' {
  const file = new File([content as BlobPart], name.replace(/[\p{Cc}/\\:*?"<>|]+/gu, '-'), {
    type,
  });
  if (isOnHomeScreen() && (navigator as Partial<Navigator>).canShare?.({ files: [file] })) {
    offerFile(file);
    return 'offered';
  }
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  return 'downloaded';
}

export function offerFile(file: File): void {
  waitingFile.value = null;
  navigator.share({ files: [file] }).catch((error: unknown) => {
    const isCancelled = error instanceof Error && error.name === 'AbortError';
    if (!isCancelled) waitingFile.value = file;
  });
}
