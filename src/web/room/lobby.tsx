import type { JSX } from 'preact';
import { BOT_LEVELS, MAX_SEATS, MIN_SEATS } from '../../match/setup.js';
import { appWords } from '../app/words.js';
import { isolated } from '../table/names.js';
import { BotFace } from '../ui/bot-face.js';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';
import { Invite } from './invite.js';
import './lobby.css';
import { MatchSettings } from './match-settings.js';
import { leave, Standing } from './menu.js';
import { NameForm } from './name-form.js';
import { MoreCards, useShortfall } from './cards.js';
import { Players } from './players.js';
import type { RoomProps } from './props.js';
import { isHost, playerName, roomWords } from './wording.js';

export function Lobby(props: RoomProps): JSX.Element {
  const t = roomWords.value;
  const { visit, room } = props;
  const hosting = isHost(room);
  const needed = useShortfall(room);
  const invited = room.code !== null;
  // The host's first job is to invite, and a guest's to see who is there and give a name.
  const invitation = invited && (
    <section class="panel stack">
      <h2>{t.invite}</h2>
      <Invite {...props} />
    </section>
  );
  return (
    <div class={invited ? 'room-lobby' : 'room-lobby watched'} data-phase="lobby">
      <Page title={invited ? t.title : t.watching}>
        <div class="columns">
          {hosting && invitation}
          <section class="panel stack">
            <h2>{t.seatsTaken(room.players.length, MAX_SEATS)}</h2>
            <Players {...props} />
            <Standing {...props} />
            <NameForm {...props} />
            {hosting && room.players.length < MAX_SEATS && <AddBot {...props} />}
          </section>
          {!hosting && invitation}
          <section class="panel stack">
            <h2>{t.theMatch}</h2>
            <MatchSettings {...props} />
            {hosting && needed !== null && <MoreCards {...props} needed={needed} />}
          </section>
        </div>
        {room.you !== null && (
          <button class="button leave" onClick={() => leave(visit)}>
            <Icon icon="home" />
            {t.leaveRoom}
          </button>
        )}
        <footer>
          {hosting && room.players.length > 1 && <Arrivals room={room} />}
          <Next {...props} needed={needed} />
        </footer>
      </Page>
    </div>
  );
}

/** On a phone the invite fills the host's screen, and the list of players lies below it. */
function Arrivals({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  return (
    <p class="arrivals" aria-hidden="true">
      {room.players.map((player) => (
        <bdi key={player.seat}>{playerName(player, room)}</bdi>
      ))}
    </p>
  );
}

/** The host's Start, or what everyone is waiting for. */
function Next({ visit, room, needed }: RoomProps & { needed: number | null }): JSX.Element {
  const t = roomWords.value;
  const host = room.players.find(({ seat }) => seat === room.host);
  const wait = (text: string): JSX.Element => (
    <p class="room-next" role="status">
      {text}
    </p>
  );
  if (!host || room.players.length < MIN_SEATS) {
    return wait(isHost(room) ? t.needRival : t.awaitPlayers);
  }
  if (!isHost(room)) return wait(t.awaitHost(isolated(playerName(host, room))));
  if (needed !== null) return wait(t.tooFewCards(needed));
  return (
    <button class="button primary submit" onClick={() => visit.ask({ type: 'start' })}>
      <Icon icon="play" />
      {t.start}
    </button>
  );
}

function AddBot({ visit }: RoomProps): JSX.Element {
  return (
    <fieldset class="room-bots">
      <legend>{roomWords.value.addBot}</legend>
      <div>
        {BOT_LEVELS.map((level) => (
          <button key={level} class="button" onClick={() => visit.ask({ type: 'add-bot', level })}>
            <BotFace level={level} />
            {appWords.value.bots[level]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
