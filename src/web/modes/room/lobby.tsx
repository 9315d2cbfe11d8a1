import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MAX_SEATS, MIN_SEATS } from '../../../match/setup.js';
import { isolated } from '../../play/table/names.js';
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
import { KnownName } from './parts/name-form.js';
import { MoreCards, useShortfall } from './parts/cards.js';
import { Players } from './parts/players.js';
import type { RoomProps } from './parts/props.js';
import { SeatLink } from './parts/seat-link.js';
import { leaveWarning } from './parts/warnings.js';
import { endingLine, isHost, playerName } from './parts/wording.js';

export function Lobby(props: RoomProps): JSX.Element {
  const { visit, room } = props;
  const hosting = isHost(room);
  const needed = useShortfall(room);
  const invited = room.code !== null;
  const leaving = room.you !== null && (
    <AskFirst
      class="leave"
      label={t`Leave the room`}
      warning={leaveWarning(room, undefined)}
      onYes={() => leave(visit)}
    />
  );
  return (
    <div class={invited ? 'room-lobby wide' : 'room-lobby watched'} data-phase="lobby">
      <Page title={invited ? t`Room` : GAME_NAME} corner={leaving}>
        {room.ending && (
          <p class="room-remark">
            <Icon icon="flag" />
            {endingLine(room.ending, room)}
          </p>
        )}
        <div class="columns">
          <section class="people stack">
            <h2 class="unseen">{t`Players: ${{ taken: room.players.length }} of ${{ seats: MAX_SEATS }}`}</h2>
            <Players {...props} />
            <KnownName {...props} />
            <Standing {...props} />
          </section>
          <div class="beside">
            {invited ? (
              <>
                <section class="invitation panel">
                  <h2 class="unseen">{t`Invite friends`}</h2>
                  <Invite {...props} />
                </section>
                <div class="match panel">
                  <MatchFold {...props}>
                    <LockAndWatch {...props} />
                    {room.you !== null && <SeatLink {...props} seat={room.you} />}
                  </MatchFold>
                </div>
              </>
            ) : (
              <MatchSummary room={room} />
            )}
            <footer>
              <News visit={visit} />
              <Next {...props} needed={needed} />
              {hosting && needed !== null && <MoreCards {...props} />}
            </footer>
          </div>
        </div>
        {!invited && <FullScreenButton label={t`Full screen`} />}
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
