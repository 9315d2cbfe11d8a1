import { asPlayer } from '../../platform/owners.js';
import { mergeDecks } from '../decks/merge.js';
import { isDeckSaved, listDecks } from '../decks/store.js';
import { checksumOf } from '../../platform/json-file.js';
import { importReports } from '../reports/store.js';
import { MAX_FILE_BYTES, parseProgressFile, type Contents, type FileFault } from './file.js';
import { dailiesOf, FRESH, type Progress } from './progress.js';
import { changeProgress, isProgressSaved, readProgress } from './store.js';
import { mergeWithSwaps } from './swaps.js';

/** Only an import brings the tallies of other browsers, so this is where they are bounded. */
export const MOST_BROWSERS = 500;

export type Imported =
  | { readonly done: 'imported' | 'nothingNew' | 'unsaved' }
  /** All else is saved, but not the decks with these titles. */
  | { readonly unsavedDecks: readonly string[] }
  | { readonly fault: FileFault | 'unopened' | 'reports-unsaved' };

export async function openProgressFile(file: Blob): Promise<Contents | FileFault | 'unopened'> {
  if (file.size > MAX_FILE_BYTES) return 'too-large';
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? parseProgressFile(new Uint8Array(bytes)) : 'unopened';
}

/** Adds all of a file to a player's progress and the device's decks and reports, or none of it. */
export async function importContents(added: Contents, player: string): Promise<Imported> {
  const before = readProgress(player);
  const withFile = (progress: Progress): Progress =>
    mergeWithSwaps(progress, added.progress, Date.now());
  const after = withFile(before);
  if (overflows(before, after)) return { fault: 'too-large' };
  const newReports =
    added.reports.length > 0 && (await importReports(added.reports).catch(() => null));
  if (newReports === null) return { fault: 'reports-unsaved' };
  asPlayer(player, () => changeProgress(withFile));
  const isNew = mergeDecks(added.decks) || newReports || checksumOf(after) !== checksumOf(before);
  if (!asPlayer(player, isProgressSaved)) return { done: 'unsaved' };
  const unsavedDecks = listDecks().flatMap(({ id, title }) => (isDeckSaved(id) ? [] : [title]));
  if (unsavedDecks.length > 0) return { unsavedDecks };
  return { done: isNew ? 'imported' : 'nothingNew' };
}

/** A file may not push out a day's result, a friend, or the record of any card but a fresh one. */
function overflows(before: Progress, after: Progress): boolean {
  const loses = (had: object, has: object): boolean =>
    Object.keys(had).some((key) => !(key in has) && !key.endsWith(FRESH));
  return (
    loses(before.cards, after.cards) ||
    loses(dailiesOf(before), dailiesOf(after)) ||
    loses(before.swaps?.friends ?? {}, { ...after.swaps?.friends, ...after.swaps?.tags }) ||
    Object.keys(after.tallies).length > MOST_BROWSERS
  );
}
