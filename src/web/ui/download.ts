/** Safari reads the file only once the player has agreed to save it. */
const KEEP_MS = 5 * 60_000;

/** Saves bytes or text as a file. The name may hold a user's own words, such as a deck's title. */
export function download(name: string, content: Uint8Array | string, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  link.download = name.replace(/[\p{Cc}/\\:*?"<>|]+/gu, '-');
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
