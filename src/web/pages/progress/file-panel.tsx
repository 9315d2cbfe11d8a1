import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../platform/download.js';
import { fileDate } from '../../platform/format.js';
import { listDecks } from '../../data/decks/store.js';
import { keptSummaries } from '../../data/reports/store.js';
import { players, present } from '../../data/players/players.js';
import { FileNewsLine, OUT, type FileNews } from '../../play/players/file-news.js';
import { ImportButton } from '../../play/players/import-button.js';
import { traitsOf } from '../../play/players/traits.js';
import { Button } from '../../ui/button.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { exportFile, type Exported } from '../../data/progress/export.js';

export function FilePanel(props: { empty: boolean }): JSX.Element {
  const [news, setNews] = useState<FileNews>();
  const [hasReports, setHasReports] = useState(false);
  const [busy, setBusy] = useState(false);
  const [next, setNext] = useState<{ part: number; ids: readonly string[] }>();
  const empty = props.empty && listDecks().length === 0 && !hasReports;

  useEffect(() => {
    reportIds().then(
      (ids) => setHasReports(ids.length > 0),
      () => undefined,
    );
  }, [news]);

  /** Reports that do not fit in one file go on in the next. */
  async function exportPart(part: number, ids?: readonly string[]): Promise<void> {
    const name = `kumi-progress-${fileDate()}${part > 1 ? `-${part}` : ''}.json`;
    setBusy(true);
    const player = traitsOf(present.peek());
    const whole = async (): Promise<Exported> =>
      exportFile(ids ?? (await reportIds()), part === 1 ? player : null);
    const file = await whole().catch(() => null);
    const { text, rest } = file ?? (await exportFile([], player));
    const how = download(name, text, 'application/json');
    setNews(!file ? { done: 'noReports' } : how === 'downloaded' ? { exported: name } : undefined);
    setNext(rest.length > 0 ? { part: part + 1, ids: rest } : undefined);
    setBusy(false);
  }

  return (
    <section class="panel stack">
      <h2>{t`Keep it safe`}</h2>
      {!empty && <ErasureWarning linked={false} />}
      <p>{t`Your progress, decks and party reports live in this browser only. Export them as a file to keep a copy, and import that file on another device. Importing adds to what is already here.`}</p>
      {players.value.length > 1 && (
        <p>{t`The other players have files of their own, under “Who’s playing?”.`}</p>
      )}
      {hasReports && <p>{t`The file holds the players’ names and results, so keep it private.`}</p>}
      <div>
        <div class="row">
          <Button icon={OUT} disabled={empty} onClick={() => busy || void exportPart(1)}>
            {t`Export`}
          </Button>
          <ImportButton label={t`Import`} onNews={setNews} />
        </div>
        <div role="status">
          {news && <FileNewsLine news={news} />}
          {next && <p class="file-news">{t`Not all the reports fit in that file.`}</p>}
        </div>
        {next && (
          <Button icon={OUT} onClick={() => busy || void exportPart(next.part, next.ids)}>
            {t`Export the next file`}
          </Button>
        )}
      </div>
    </section>
  );
}

async function reportIds(): Promise<string[]> {
  return (await keptSummaries()).map(({ id }) => id);
}
