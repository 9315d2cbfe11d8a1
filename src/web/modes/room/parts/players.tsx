import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../../match/setup.js';
import { lineOf } from '../../../platform/format.js';
import { PENCIL, PLUS } from '../../../play/players/portraits.js';
import { isolated } from '../../../play/table/names.js';
import { Handicaps } from '../../../play/table/seats.js';
import { Button } from '../../../ui/button.js';
import { Icon } from '../../../ui/icon.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { Trophy } from '../../../ui/trophy.js';
import './players.css';
import type { PlayerProps, RoomProps } from './props.js';
import { SeatReaction } from './reactions.js';
import { RemovedPlayers } from './removal.js';
import { SeatControls } from './seat-controls.js';
import { BotDialog, OwnSeatDialog } from './seat-dialogs.js';
import { FreeWindow, SeatWindow } from './seat-window.js';
import { removalWarning } from './warnings.js';
import { isHost, lookOf, playerName } from './wording.js';

/**
 * Who holds the seats, with their whole names, the running tally, and the host's controls. They are
 * windows in the lobby, and rows in a match's menu.
 */
export function Players({ visit, room }: RoomProps): JSX.Element {
  const [opened, open] = useState<number | null>(null);
  const inLobby = visit.table.value === null;
  const managed = room.players.find(({ seat }) => seat === opened);
  // Whoever takes that seat next must not inherit its open controls.
  if (opened !== null && !managed) open(null);
  const free = inLobby ? Math.max(0, MAX_SEATS - room.players.length) : 0;
  const mayAddBot = free > 0 && isHost(room);
  const [dialog, setDialog] = useState<'own' | 'bots' | null>(null);
  if (dialog === 'bots' && !mayAddBot) setDialog(null);
  const dialogProps = { visit, room, onClose: () => setDialog(null) };
  return (
    <>
      <ul
        class={inLobby ? 'room-players seat-windows' : 'room-players rows'}
        aria-label={t`Players`}
      >
        {room.players.map((player) => (
          <Player
            key={player.seat}
            {...{ visit, room, player }}
            open={player === managed}
            toggle={() => open(player === managed ? null : player.seat)}
            edit={() => setDialog('own')}
          />
        ))}
        {Array.from({ length: free }, (_, i) => (
          <FreeWindow key={`free-${i}`} label={mayAddBot && i === 0 ? t`Add a bot` : t`Free seat`}>
            {mayAddBot && (
              <Button
                bare
                class="window-button"
                icon={PLUS}
                label={t`Add a bot`}
                onClick={() => setDialog('bots')}
              />
            )}
          </FreeWindow>
        ))}
      </ul>
      {dialog === 'own' && <OwnSeatDialog {...dialogProps} />}
      {dialog === 'bots' && <BotDialog {...dialogProps} />}
      {managed && isHost(room) && (
        <SeatControls key={managed.seat} visit={visit} room={room} player={managed} />
      )}
      <RemovedPlayers visit={visit} room={room} />
      {room.watchers > 0 && (
        <p class="room-watchers">
          <Icon icon="eye" />
          {t`${{ watchers: room.watchers }} watching`}
        </p>
      )}
    </>
  );
}

interface TileProps extends PlayerProps {
  open: boolean;
  toggle: () => void;
  /** Opens one's own name, face and reactions. */
  edit: () => void;
}

function Player({ visit, room, player, open, toggle, edit }: TileProps): JSX.Element {
  const { seat, bot, wins } = player;
  const inLobby = visit.table.value === null;
  const you = seat === room.you;
  const name = playerName(player, room);
  const notes = [
    you && t`You`,
    seat === room.host && t`Host`,
    !player.connected && t`Away`,
    !inLobby && !player.playing && t`Plays the next match`,
  ];
  // During a match the table has the seats, and this list is only a copy in its menu.
  const marks = inLobby && { 'data-seat': seat, 'data-cards': 0, 'data-you': you ? '' : undefined };
  const removable = inLobby && removalWarning(player, room, undefined, { keepOut: true }) === null;
  const Tile = inLobby ? SeatWindow : PlayerTile;
  return (
    <Tile
      {...marks}
      class={player.connected ? undefined : 'away'}
      face={bot ?? lookOf(player)}
      name={name}
      reaction={<SeatReaction visit={visit} seat={seat} />}
      status={
        <>
          {lineOf(notes)} <Handicaps handicap={player.handicap} />
        </>
      }
    >
      {inLobby && you && (
        <Button
          bare
          class="window-button"
          icon={PENCIL}
          label={t`Name, face and reactions`}
          onClick={edit}
        />
      )}
      {wins > 0 && <Wins wins={wins} />}
      {isHost(room) && (inLobby || (!you && seat !== room.owner)) && (
        <Button
          round
          icon={removable ? 'close' : 'settings'}
          label={removable ? t`Remove ${name}` : t`Options for ${{ name: isolated(name) }}`}
          aria-expanded={removable ? undefined : open}
          onClick={removable ? () => visit.ask({ type: 'remove', seat }) : toggle}
        />
      )}
    </Tile>
  );
}

/** The running tally of matches. */
export function Wins({ wins }: { wins: number }): JSX.Element {
  return (
    <span
      class="room-wins"
      role="img"
      aria-label={t`${plural(wins, { one: '# match', other: '# matches' })} won`}
    >
      <Trophy /> {wins}
    </span>
  );
}
