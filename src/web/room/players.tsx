import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../protocol/room.js';
import { appWords } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import { HandicapChoice } from '../local/handicap-choice.js';
import { isolated } from '../table/names.js';
import { Handicaps } from '../table/seats.js';
import { BotFace } from '../ui/bot-face.js';
import { Icon } from '../ui/icon.js';
import { SeatReaction } from './bar.js';
import './players.css';
import type { RoomProps } from './props.js';
import { isHost, playerName, roomWords } from './wording.js';

/** Who holds the seats, with their whole names, the running tally, and the host's controls. */
export function Players({ visit, room }: RoomProps): JSX.Element {
  return (
    <ul class="room-players" aria-label={tableWords.value.players}>
      {room.players.map((player) => (
        <PlayerRow key={player.seat} visit={visit} room={room} player={player} />
      ))}
    </ul>
  );
}

type PlayerProps = RoomProps & { player: Player & { connected: boolean } };

function PlayerRow(props: PlayerProps): JSX.Element {
  const t = roomWords.value;
  const { visit, room, player } = props;
  const { seat, bot, wins } = player;
  const [open, setOpen] = useState(false);
  const inLobby = visit.table.value === null;
  const you = seat === room.you;
  const name = playerName(player, room);
  const notes = [
    you && tableWords.value.you,
    seat === room.host && t.host,
    !player.connected && tableWords.value.away,
    !inLobby && !player.playing && t.playsNext,
  ].filter(Boolean);
  // During a match the table has the seats, and this list is only a copy in its menu.
  const marks = inLobby && { 'data-seat': seat, 'data-cards': 0, 'data-you': you ? '' : undefined };
  const managed = isHost(room) && (inLobby || !you);
  return (
    <li {...marks} class={player.connected ? undefined : 'away'}>
      <span class="token">
        {bot ? <BotFace level={bot} /> : <b aria-hidden="true">{seat}</b>}
        <SeatReaction visit={visit} seat={seat} />
      </span>
      <span class="who">
        <bdi>{name}</bdi>
        <small>
          {notes.join(' · ')} <Handicaps handicap={player.handicap} />
        </small>
      </span>
      {wins > 0 && <Wins wins={wins} />}
      {managed && (
        <button
          class="button round"
          aria-label={bot && inLobby ? t.removeBot(name) : t.optionsFor(isolated(name))}
          aria-expanded={bot && inLobby ? undefined : open}
          onClick={() => (bot && inLobby ? visit.ask({ type: 'remove', seat }) : setOpen(!open))}
        >
          <Icon icon={bot && inLobby ? 'close' : 'settings'} />
        </button>
      )}
      {managed && open && <SeatControls {...props} />}
    </li>
  );
}

function SeatControls({ visit, room, player }: PlayerProps): JSX.Element {
  const t = roomWords.value;
  const { seat, bot, connected } = player;
  return (
    <div class="controls stack">
      {!bot && visit.table.value === null && (
        <fieldset disabled={!visit.connection.online}>
          <legend class="quiet">{appWords.value.handicap.title}</legend>
          <HandicapChoice
            handicap={player.handicap}
            onChange={(handicap) => visit.ask({ type: 'handicap', seat, handicap })}
          />
        </fieldset>
      )}
      {seat !== room.you && (
        <div class="row">
          {!bot && connected && (
            <button class="button" onClick={() => visit.ask({ type: 'hand-over', seat })}>
              {t.makeHost}
            </button>
          )}
          <button class="button" onClick={() => visit.ask({ type: 'remove', seat })}>
            {connected ? t.remove : t.freeSeat}
          </button>
        </div>
      )}
    </div>
  );
}

/** The running tally of matches. */
export function Wins({ wins }: { wins: number }): JSX.Element {
  return (
    <span class="room-wins" role="img" aria-label={roomWords.value.matchesWon(wins)}>
      🏆 {wins}
    </span>
  );
}
