import { msg, plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Imported } from '../../data/progress/import.js';
import { formatList } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { reveal } from '../../ui/reveal.js';
import { isolated } from '../table/names.js';
import './file-news.css';

export const FILE_FAULTS = {
  'not-progress': msg`That is not a progress file from this game.`,
  'not-unicode': msg`That file is not UTF-8 text. If it is a progress file, save it again as UTF-8, or export a new one.`,
  damaged: msg`That file is damaged or cut off. Try exporting it again.`,
  'too-large': msg`That file is too large to import.`,
  newer: msg`That file is from a newer version of the game. Reload the page, then try again.`,
  unopened: msg`That file could not be opened.`,
  'reports-unsaved': msg`This browser can’t keep the party reports in that file.`,
};

const TITLES_SHOWN = 5;

/** The icons of an import and an export. */
export const IN = 'M12 16V5M7 9.5l5-5 5 5M5 20h14';
export const OUT = 'M12 4v11M7 10.5l5 5 5-5M5 20h14';

export type FileNews = Imported | { readonly exported: string } | { readonly done: 'noReports' };

const OUTCOMES = {
  imported: msg`Imported! What the file holds has been added.`,
  nothingNew: msg`Everything in that file is already here.`,
  unsaved: msg`Imported, but this browser could not save it. Keep the file!`,
  noReports: msg`Exported without party reports, which this browser won’t open.`,
};

export function FileNewsLine({ news }: { news: FileNews }): JSX.Element {
  const good =
    'exported' in news || ('done' in news && ['imported', 'nothingNew'].includes(news.done));
  return (
    <p class={good ? 'file-news' : 'file-news bad'} ref={reveal}>
      {describe(news)}
    </p>
  );
}

function describe(news: FileNews): string {
  if ('fault' in news) return `${say(FILE_FAULTS[news.fault])} ${t`Nothing was changed.`}`;
  if ('done' in news) return say(OUTCOMES[news.done]);
  if ('exported' in news) return t`Look for ${{ name: news.exported }} in your downloads.`;
  const { length } = news.unsavedDecks;
  const shown = news.unsavedDecks.slice(0, TITLES_SHOWN).map(isolated);
  const titles = formatList(length > TITLES_SHOWN ? [...shown, '…'] : shown);
  return t`Imported, but this browser could not save ${plural({ decks: length }, { one: '# deck', other: '# decks' })} (${titles}). Keep the file!`;
}
