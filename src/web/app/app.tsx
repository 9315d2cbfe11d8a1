import type { JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from '../ui/button.js';
import { Trouble } from '../ui/page.js';
import { Announcer } from '../ui/announcer.js';
import { Notices } from './notices.js';
import { route, type Route } from '../platform/navigation.js';
import { appWords } from '../platform/words.js';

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
  if (error) return <Trouble message={appWords.value.crashed} />;
  if ('fault' in route) {
    return (
      <Trouble message={appWords.value.unknownLink}>
        <Button primary href="#/join">
          {appWords.value.modes.join}
        </Button>
      </Trouble>
    );
  }
  return <route.Screen path={route.path} />;
}

/** The catalogue may be what failed to load, so this one screen carries its own words. */
function Unloaded(): JSX.Element {
  return (
    <main class="page trouble">
      <h1 lang="en">This part of the game did not load. Check your connection.</h1>
      <p lang="fr">Cette partie du jeu n’a pas pu se charger. Vérifie ta connexion.</p>
      <p lang="ja">読みこめませんでした。接続をたしかめてください。</p>
      <Button primary onClick={() => location.reload()}>
        Try again · Réessayer · もう一度
      </Button>
      <Button href="#/">Home · Accueil · ホーム</Button>
    </main>
  );
}
