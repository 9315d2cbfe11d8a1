import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { download } from '../../platform/download.js';
import { fileDate } from '../../platform/format.js';
import { listDecks } from '../../data/decks/store.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { formatProgressFile } from '../../data/progress/file.js';
import { importProgress, type Imported } from '../../data/progress/import.js';
import { readProgress } from '../../data/progress/store.js';

const FILE_FAULTS = {
  'not-progress': msg`That is not a progress file from this game.`,
  damaged: msg`That file is damaged or cut off. Try exporting it again.`,
  'too-large': msg`That file is too large to import.`,
  newer: msg`That file is from a newer version of the game. Reload the page, then try again.`,
  unopened: msg`That file could not be opened.`,
};

const OUT = 'M12 4v11M7 10.5l5 5 5-5M5 20h14';
const IN = 'M12 16V5M7 9.5l5-5 5 5M5 20h14';

type News = Imported | { readonly exported: string };

const IMPORT_OUTCOMES = {
  imported: msg`Imported! What the file holds has been added to yours.`,
  nothingNew: msg`Everything in that file is already here.`,
  unsaved: msg`Imported, but this browser could not save it. Keep the file!`,
};

export function FilePanel(props: { empty: boolean }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const empty = props.empty && listDecks().length === 0;
  const [news, setNews] = useState<News>();

  function exportAll(): void {
    // Swedish dates are written year first, and this one is local.
    const name = `kumi-progress-${fileDate()}.json`;
    const file = formatProgressFile(readProgress(), listDecks());
    const how = download(name, file, 'application/json');
    setNews(how === 'downloaded' ? { exported: name } : undefined);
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
      <p>{t`Your progress and decks live in this browser only. Export them as a file to keep a copy, and import that file on another device. Importing adds to what is already here.`}</p>
      <div>
        <div class="row">
          <Button icon={OUT} disabled={empty} onClick={exportAll}>
            {t`Export`}
          </Button>
          <Button icon={IN} onClick={() => picker.current?.click()}>
            {t`Import`}
          </Button>
        </div>
        <input ref={picker} type="file" hidden onChange={(e) => void importFrom(e.currentTarget)} />
        <div role="status">{news && <NewsLine news={news} />}</div>
      </div>
    </section>
  );
}

function NewsLine({ news }: { news: News }): JSX.Element {
  const bad = 'fault' in news || ('done' in news && news.done === 'unsaved');
  return (
    <p class={bad ? 'news bad' : 'news'} ref={reveal}>
      {'fault' in news
        ? `${say(FILE_FAULTS[news.fault])} ${t`Nothing was changed.`}`
        : 'done' in news
          ? say(IMPORT_OUTCOMES[news.done])
          : t`Look for ${{ name: news.exported }} in your downloads.`}
    </p>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
