import type { ComponentChildren, JSX } from 'preact';
import { appWords, words } from '../../platform/words.js';
import type { AppText } from '../../../text/app/index.js';
import { hallsText } from '../../../text/halls/index.js';
import { Page } from '../../ui/page.js';
import { Door, type DoorProps } from './door.js';

const about = words(hallsText);

const SIGNS = {
  setup: '🤖',
  practice: '🎯',
  sprint: '⚡️',
  journey: '🗺️',
  room: '🌍',
  party: '🎉',
  reports: '📋',
  join: '🔑',
  together: '📱',
  rules: '📖',
  progress: '🏆',
  workshop: '🎨',
  print: '✂️',
  dealer: '📺',
} as const;

type Place = keyof typeof SIGNS;

interface HallProps {
  title: string;
  places: readonly Place[];
  /** Doors that go before those. */
  children?: ComponentChildren;
}

/** What lies behind one of the home screen's doors: a list of places, each named by its route. */
export function Hall({ title, places, children }: HallProps): JSX.Element {
  return (
    <Page title={title} class="hall">
      <nav class="doors">
        {children}
        {places.map((to) => (
          <Door key={to} to={to} emoji={SIGNS[to]} {...wordsFor(to, appWords.value)} />
        ))}
      </nav>
    </Page>
  );
}

function wordsFor(to: Place, t: AppText): Pick<DoorProps, 'name' | 'status' | 'page'> {
  const status = about.value[to];
  if (isPage(to, t)) return { name: t.more[to].name, status, page: true };
  return { name: to === 'setup' ? t.againstBots : t.modes[to], status };
}

function isPage(to: Place, t: AppText): to is keyof AppText['more'] {
  return to in t.more;
}
