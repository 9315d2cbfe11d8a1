import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Inbox } from '../../../protocol/class.js';
import { players, type Player } from '../../data/players/players.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import { lookFor, possiblePlayers } from '../../play/homework/passes.js';
import { passes } from '../../play/homework/stored.js';
import { PLUS, Portraits } from '../../play/players/portraits.js';
import { MOST_PLAYERS } from '../../play/players/roster.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { Icon } from '../../ui/icon.js';
import { lookName } from '../../ui/look-name.js';
import { Page } from '../../ui/page.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';
import './whose-pass.css';

interface WhosePassProps {
  pupil: Inbox;
  /** With `null` for a new player. */
  onChoose: (player: Player | null) => void;
}

/** Asks by faces, on a device that someone has played on. The face on the pass comes first. */
export function WhosePass({ pupil, onChoose }: WhosePassProps): JSX.Element {
  // The faces stay as they are while the next screen is on its way.
  const [{ look, others, hasRoom }] = useState(() => ({
    look: lookFor(pupil),
    others: possiblePlayers(pupil),
    hasRoom: players.value.length < MOST_PLAYERS,
  }));
  const [doubted, doubt] = useState<Player | null>(null);
  // One who has a pass already is more often a brother or sister, pressed by mistake.
  const choose = (player: Player): void =>
    (passes.of(player.id).length > 0 ? doubt : onChoose)(player);
  const question = t`Whose pass is this?`;
  const advice = t`If you have played here before, choose your own face.`;
  useLayoutEffect(() => readAloud(`${question} ${advice}`), []);
  return (
    <Page title={question} wide class="whose-pass">
      <Portraits>
        {hasRoom && (
          <li>
            <Button bare class="portrait-button newcomer" onClick={() => onChoose(null)}>
              <Icon icon={PLUS} />
              <PlayerTile
                as="span"
                upright
                face={look}
                name={lookName(look)}
                status={t`A new player`}
              />
            </Button>
          </li>
        )}
        {others.map((player) => (
          <li key={player.id}>
            <Button
              bare
              class="portrait-button"
              data-profile={player.id}
              onClick={() => choose(player)}
            >
              <PlayerTile
                as="span"
                upright
                face={player.look}
                name={playerName(player)}
                status={t`Plays here already`}
              />
            </Button>
          </li>
        ))}
      </Portraits>
      <p class="quiet">
        {advice} {!hasRoom && t`A device can have ${{ most: MOST_PLAYERS }} players at most.`}
      </p>
      {doubted && (
        <Dialog title={question} onClose={() => doubt(null)}>
          <PlayerTile as="div" face={doubted.look} name={playerName(doubted)} />
          <Confirm
            text={t`This player has another pass already. Is this one theirs too?`}
            yes={t`Yes, both are theirs`}
            no={t`No`}
            onYes={() => onChoose(doubted)}
            onNo={() => doubt(null)}
          />
        </Dialog>
      )}
    </Page>
  );
}
