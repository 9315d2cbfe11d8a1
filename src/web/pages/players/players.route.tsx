import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isPlayer, players, presentId } from '../../data/players/players.js';
import { isAsking, switchPlayer } from '../../data/players/presence.js';
import { eraseValuesOf, MOST_PLAYERS } from '../../play/players/roster.js';
import { backTarget, goBack } from '../../platform/back.js';
import { navigate } from '../../platform/navigation.js';
import { refreshEveryone } from '../../play/homework/inbox.js';
import { FileNewsLine, type FileNews } from '../../play/players/file-news.js';
import { ImportButton } from '../../play/players/import-button.js';
import { Portraits, VacantPortrait } from '../../play/players/portraits.js';
import { Page } from '../../ui/page.js';
import { AddPlayer, EditPlayer } from './player-dialogs.js';
import { Portrait } from './portrait.js';
import './players.css';

/** `#/players`, and what stands in for any screen while the game asks who is playing (H2). */
export default function Players(): JSX.Element {
  const all = players.value;
  const isOwnScreen = location.hash === '#/players';
  const [adding, setAdding] = useState(false);
  const [editedId, edit] = useState<string>();
  const edited = all.find(({ id }) => id === editedId);
  const [news, setNews] = useState<FileNews>();

  // Another tab has removed this one's player, and the screen that has just closed saved its game.
  useLayoutEffect(() => {
    if (!isPlayer(presentId.peek())) eraseValuesOf(presentId.peek());
  }, []);

  useLayoutEffect(() => void refreshEveryone(), []);

  function choose(id: string): void {
    // A second tap, while the next screen is on its way.
    if (!isOwnScreen && !isAsking.peek()) return;
    switchPlayer(id);
    if (location.hash !== '#/players') return;
    // Any other screen that Back leads to may be the last player's.
    if (backTarget('#/').isHome) goBack('#/');
    else navigate('', true);
  }

  return (
    <Page title={t`Who’s playing?`} wide back={isAsking.value ? null : '#/'} class="who">
      <Portraits>
        {all.map((player) => (
          <Portrait
            key={player.id}
            player={player}
            onChoose={() => choose(player.id)}
            onEdit={isOwnScreen ? () => edit(player.id) : undefined}
          />
        ))}
        {all.length < MOST_PLAYERS && (
          <VacantPortrait label={t`Add a player`} onClick={() => setAdding(true)} />
        )}
      </Portraits>
      {isOwnScreen && (
        <footer>
          <p class="quiet">
            {all.length < MOST_PLAYERS
              ? t`Each player has their own journey, streak and pace on this device.`
              : t`A device can have ${{ most: MOST_PLAYERS }} players at most.`}
          </p>
          <ImportButton alwaysAsks label={t`Import a player`} onNews={setNews} />
          <div role="status">{news && <FileNewsLine news={news} />}</div>
        </footer>
      )}
      {adding && <AddPlayer onClose={() => setAdding(false)} />}
      {edited && <EditPlayer player={edited} onClose={() => edit(undefined)} />}
    </Page>
  );
}
