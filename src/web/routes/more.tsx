import type { JSX } from 'preact';
import { appWords } from '../app/words.js';
import '../home/more.css';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';

/** Each is a route, and its icon. */
const PLACES = [
  ['rules', 'M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14'],
  ['progress', 'M4 4v16h16M8 15l4-5 3 3 5-7'],
  ['workshop', 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4'],
  ['print', 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z'],
  ['dealer', 'M3 4h18v12H3zM8 20h8M12 16v4'],
] as const;

export default function More(): JSX.Element {
  const t = appWords.value;
  return (
    <Page title={t.modes.more} class="more">
      {PLACES.map(([to, icon]) => (
        <a key={to} class="button panel" href={`#/${to}`}>
          <Icon icon={icon} />
          <span>
            {t.more[to].name}
            <small class="quiet">{t.more[to].about}</small>
          </span>
        </a>
      ))}
    </Page>
  );
}
