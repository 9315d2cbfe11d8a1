import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../platform/download.js';
import { fileDate, formatList } from '../../platform/format.js';
import { listDecks } from '../../data/decks/store.js';
import { keptSummaries } from '../../data/reports/store.js';
import { say } from '../../platform/i18n.js';
import { isolated } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { reveal } from '../../ui/reveal.js';
import { exportFile, type Exported } from '../../data/progress/export.js';
import { importProgress, type Imported } from '../../data/progress/import.js';

const FILE_FAULTS = {
  'not-progress': msg`That is not a progress file from this game.`,
  'not-unicode': msg`That file is not UTF-8 text. If it is a progress file, save it again as UTF-8, or export a new one.`,
  damaged: msg`That file is damaged or cut off. Try exporting it again.`,
  'too-large': msg`That file is too large to import.`,
  newer: msg`That file is from a newer version of the game. Reload the page, then try again.`,
  unopened: msg`That file could not be opened.`,
  'reports-unsaved': msg`This browser can’t keep the party reports in that file.`,
};

const TITLES_SHOWN = 5;

const OUT = 'M12 4v11M7 10.5l5 5 5-5M5 20h14';
const IN = 'M12 16V5M7 9.5l5-5 5 5M5 20h14';

type News = Imported | { readonly exported: string } | { readonly done: 'noReports' };

const OUTCOMES = {
  imported: msg`Imported! What the file holds has been added to yours.`,
  nothingNew: msg`Everything in that file is already here.`,
  unsaved: msg`Imported, but this browser could not save it. Keep the file!`,
  noReports: msg`Exported without party reports, which this browser won’t open.`,
};

export function FilePanel(props: { empty: boolean }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<News>();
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
    const whole = async (): Promise<Exported> => exportFile(ids ?? (await reportIds()), part === 1);
    const file = await whole().catch(() => null);
    const { text, rest } = file ?? (await exportFile([], true));
    const how = download(name, text, 'application/json');
    setNews(!file ? { done: 'noReports' } : how === 'downloaded' ? { exported: name } : undefined);
    setNext(rest.length > 0 ? { part: part + 1, ids: rest } : undefined);
    setBusy(false);
  }

  async function importFrom(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    setNews(await importProgress(file));
    // Clears the input, or choosing the same file again would fire no event.
    input.value = '';
  }

  return (
    <section class="panel stack progress-file">
      <h2>{t`Keep it safe`}</h2>
      {!empty && <ErasureWarning linked={false} />}
      <p>{t`Your progress, decks and party reports live in this browser only. Export them as a file to keep a copy, and import that file on another device. Importing adds to what is already here.`}</p>
      {hasReports && <p>{t`The file holds the players’ names and results, so keep it private.`}</p>}
      <div>
        <div class="row">
          <Button icon={OUT} disabled={empty} onClick={() => busy || void exportPart(1)}>
            {t`Export`}
          </Button>
          <Button icon={IN} onClick={() => picker.current?.click()}>
            {t`Import`}
          </Button>
        </div>
        <input ref={picker} type="file" hidden onChange={(e) => void importFrom(e.currentTarget)} />
        <div role="status">
          {news && <NewsLine news={news} />}
          {next && <p class="news">{t`Not all the reports fit in that file.`}</p>}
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

function NewsLine({ news }: { news: News }): JSX.Element {
  const good =
    'exported' in news || ('done' in news && ['imported', 'nothingNew'].includes(news.done));
  return (
    <p class={good ? 'news' : 'news bad'} ref={reveal}>
      {describe(news)}
    </p>
  );
}

function describe(news: News): string {
  if ('fault' in news) return `${say(FILE_FAULTS[news.fault])} ${t`Nothing was changed.`}`;
  if ('done' in news) return say(OUTCOMES[news.done]);
  if ('exported' in news) return t`Look for ${{ name: news.exported }} in your downloads.`;
  const { length } = news.unsavedDecks;
  const shown = news.unsavedDecks.slice(0, TITLES_SHOWN).map(isolated);
  const titles = formatList(length > TITLES_SHOWN ? [...shown, '…'] : shown);
  return t`Imported, but this browser could not save ${plural({ decks: length }, { one: '# deck', other: '# decks' })} (${titles}). Keep the file!`;
}
