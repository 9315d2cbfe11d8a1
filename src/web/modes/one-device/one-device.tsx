import type { JSX } from 'preact';
import { playableDeck } from '../../data/decks/store.js';
import { say } from '../../platform/i18n.js';
import { NoMatch } from '../../play/local/no-match.js';
import { useLocalMatch } from '../../play/local/use-local-match.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import type { DeviceSharing } from './choices.js';
import { SetUp } from './set-up.js';
import { SharedTable } from './shared-table.js';
import { sittersOf } from './sitters.js';
import { TurnsScreen } from './turns-screen.js';

/** What follows `#/together` or `#/turns`: nothing or `deck/ID` to set up, or a match's id. */
export function OneDevice({ path, route }: { path: string; route: DeviceSharing }): JSX.Element {
  const sharing = route === 'turns' ? route : undefined;
  if (path === '') return <SetUp sharing={sharing} />;
  if (!path.startsWith('deck/')) return <Saved id={path} route={route} />;
  const deck = playableDeck(path.slice('deck/'.length));
  return deck ? <SetUp deck={deck} sharing={sharing} /> : <Trouble message={say(DEAD_ENDS.deck)} />;
}

function Saved({ id, route }: { id: string; route: DeviceSharing }): JSX.Element {
  const match = useLocalMatch(route, id, sittersOf);
  if (!match) return <NoMatch />;
  return match.notes.way === 'turns' ? (
    <TurnsScreen match={match} />
  ) : (
    <SharedTable match={match} />
  );
}
