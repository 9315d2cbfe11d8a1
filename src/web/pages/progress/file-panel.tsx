import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { download } from '../../platform/download.js';
import { fileDate } from '../../platform/format.js';
import { listDecks } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { ErasureWarning } from '../../ui/erasure-warning.js';
import { formatProgressFile } from '../../data/progress/file.js';
import { importProgress, type Imported } from '../../data/progress/import.js';
import { readProgress } from '../../data/progress/store.js';
import { progressWords } from './words.js';

const OUT = 'M12 4v11M7 10.5l5 5 5-5M5 20h14';
const IN = 'M12 16V5M7 9.5l5-5 5 5M5 20h14';

type News = Imported | { readonly exported: string };

export function FilePanel(props: { empty: boolean }): JSX.Element {
  const t = progressWords.value.file;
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
    // Or choosing the same file again would be no change.
    input.value = '';
  }

  return (
    <section class="panel stack progress-file">
      <h2>{t.heading}</h2>
      {!empty && <ErasureWarning linked={false} />}
      <p>{t.about}</p>
      <div>
        <div class="row">
          <Button icon={OUT} disabled={empty} onClick={exportAll}>
            {t.export}
          </Button>
          <Button icon={IN} onClick={() => picker.current?.click()}>
            {t.import}
          </Button>
        </div>
        <input ref={picker} type="file" hidden onChange={(e) => void importFrom(e.currentTarget)} />
        <div role="status">{news && <NewsLine news={news} />}</div>
      </div>
    </section>
  );
}

function NewsLine({ news }: { news: News }): JSX.Element {
  const t = progressWords.value.file;
  const bad = 'fault' in news || ('done' in news && news.done === 'unsaved');
  return (
    <p class={bad ? 'news bad' : 'news'} ref={reveal}>
      {'fault' in news
        ? `${t.faults[news.fault]} ${t.unchanged}`
        : 'done' in news
          ? t[news.done]
          : t.exported(news.exported)}
    </p>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
