import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { BOT_LEVELS, MAX_SEATS, MIN_SEATS } from '../../../match/setup.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { isolated } from '../../play/table/names.js';
import { BotFace } from '../../ui/bot-face.js';
import { Button } from '../../ui/button.js';
import { FullScreenButton } from '../../ui/full-screen.js';
import { Icon } from '../../ui/icon.js';
import { Page } from '../../ui/page.js';
import { GAME_NAME } from '../../ui/screen.js';
import { AskFirst } from './parts/ask-first.js';
import { News } from './parts/bar.js';
import { Invite, LockAndWatch } from './parts/invite.js';
import { leave } from './parts/leave.js';
import './lobby.css';
import { MatchFold, MatchSummary } from './parts/match-settings.js';
import { Standing } from './parts/menu.js';
import { NameForm } from './parts/name-form.js';
import { MoreCards, useShortfall } from './parts/cards.js';
import { Players } from './parts/players.js';
import type { RoomProps } from './parts/props.js';
import { Reactions } from './parts/reactions.js';
import { SeatLink } from './parts/seat-link.js';
import { leaveWarning } from './parts/warnings.js';
import { endingLine, isHost, playerName } from './parts/wording.js';

export function Lobby(props: RoomProps): JSX.Element {
  const { visit, room } = props;
  const hosting = isHost(room);
  const needed = useShortfall(room);
  const invited = room.code !== null;
  const people = room.players.filter(({ bot }) => !bot).length;
  const invitation = invited && (
    <section class="panel stack">
      <h2>{t`Invite friends`}</h2>
      <Invite {...props} />
    </section>
  );
  return (
    <div class={invited ? 'room-lobby' : 'room-lobby watched'} data-phase="lobby">
      <Page title={invited ? t`Room` : GAME_NAME}>
        {room.ending && (
          <p class="room-remark">
            <Icon icon="flag" />
            {endingLine(room.ending, room)}
          </p>
        )}
        <section class="people stack">
          <h2 class="unseen">{t`Players: ${{ taken: room.players.length }} of ${{ seats: MAX_SEATS }}`}</h2>
          <Players {...props} offer={hosting ? <AddBot {...props} /> : null} />
          <Standing {...props} />
          {room.you !== null && people > 1 && <Reactions visit={visit} />}
        </section>
        {invited ? (
          <div class="columns">
            {/* The host's first job is to invite, and a guest's to give a name. */}
            {hosting && invitation}
            <section class="panel stack">
              <NameForm {...props} />
              <MatchFold {...props}>
                <LockAndWatch {...props} />
                {room.you !== null && <SeatLink {...props} seat={room.you} />}
              </MatchFold>
            </section>
            {!hosting && invitation}
          </div>
        ) : (
          <MatchSummary room={room} />
        )}
        {room.you !== null && (
          <AskFirst
            class="leave"
            icon="home"
            label={t`Leave the room`}
            warning={leaveWarning(room, undefined)}
            onYes={() => leave(visit)}
          />
        )}
        {!invited && <FullScreenButton label={t`Full screen`} />}
        <footer>
          <News visit={visit} />
          <Next {...props} needed={needed} />
          {hosting && needed !== null && <MoreCards {...props} />}
        </footer>
      </Page>
    </div>
  );
}

/** The host's Start, or what everyone is waiting for. */
function Next({ visit, room, needed }: RoomProps & { needed: number | null }): JSX.Element {
  const host = room.players.find(({ seat }) => seat === room.host);
  const wait = (text: string): JSX.Element => (
    <p class="room-next" role="status">
      {text}
    </p>
  );
  if (!host || room.players.length < MIN_SEATS) {
    return wait(isHost(room) ? t`Invite a friend or add a bot` : t`Waiting for players…`);
  }
  if (!isHost(room))
    return wait(t`Waiting for ${{ name: isolated(playerName(host, room)) }} to start…`);
  if (needed !== null) return wait(t`Too few cards: this match needs ${needed}.`);
  return (
    <Button primary class="submit" icon="play" onClick={() => visit.ask({ type: 'start' })}>
      {t`Start`}
    </Button>
  );
}

function AddBot({ visit }: RoomProps): JSX.Element {
  return (
    <fieldset class="room-bots">
      <legend>{t`Add a bot`}</legend>
      <div>
        {BOT_LEVELS.map((level) => (
          <Button key={level} onClick={() => visit.ask({ type: 'add-bot', level })}>
            <BotFace level={level} />
            {say(BOT_LABELS[level])}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
