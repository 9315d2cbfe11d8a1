import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { language, say } from '../platform/i18n.js';
import { hush } from '../play/aloud/read-aloud.js';
import { Button } from '../ui/button.js';
import { DEAD_ENDS, Trouble } from '../ui/screen.js';
import { Announcer } from '../ui/announcer.js';
import { Notices } from './notices.js';
import { route, type Route } from '../platform/navigation.js';

export function App(): JSX.Element | null {
  const shown = route.value;
  if (!shown) return null;
  if ('fault' in shown && shown.fault === 'unloaded') return <Unloaded />;
  return (
    <>
      <Notices />
      <Guarded key={shown.hash} route={shown} />
      <Announcer />
    </>
  );
}

/** Whatever goes wrong in a screen, the player gets a message and a way home. */
function Guarded({ route }: { route: Route }): JSX.Element {
  const error: unknown = useErrorBoundary((thrown) => console.error(thrown))[0];
  useLayoutEffect(() => hush, []);
  if (error) return <Trouble message={t`Something went wrong on this screen.`} />;
  if ('fault' in route) {
    return (
      <Trouble message={say(DEAD_ENDS.link)}>
        <Button primary href="#/join">
          {t`Join a room`}
        </Button>
      </Trouble>
    );
  }
  return <route.Screen path={route.path} />;
}

/** A catalogue may be what failed to load, so `index.html` holds these words: in the browser's language, or all. */
function Unloaded(): JSX.Element {
  const words = document.querySelector<HTMLTemplateElement>('#not-loaded')?.content;
  const { lang, dir } = (words?.querySelector(`[lang="${language.value}"]`) ??
    words?.firstElementChild) as HTMLElement;
  const text = (name: string): string | undefined =>
    words?.querySelector(`[data-message="${name}"][lang="${lang}"]`)?.textContent;
  return (
    <main class="page trouble" lang={lang} dir={dir as 'ltr' | 'rtl'}>
      <h1>{text('not-loaded')}</h1>
      <Button primary onClick={() => location.reload()}>
        {text('reload')}
      </Button>
      <Button href="#/">{text('home')}</Button>
    </main>
  );
}
