import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { MAX_SEATS } from '../../../../match/setup.js';
import { AskFirst } from './ask-first.js';
import { DialogNews } from './bar.js';
import { Invite, LockAndWatch } from './invite.js';
import { ClothsSwitch } from './match-settings.js';
import { NameForm } from './name-form.js';
import { Players } from './players.js';
import type { MatchProps, RoomProps } from './props.js';
import { SeatLink } from './seat-link.js';
import { Button } from '../../../ui/button.js';
import { Fold } from '../../../ui/fold.js';
import { isHost } from './wording.js';

/** The room's part of the table's menu. */
export function RoomMenu(props: MatchProps): JSX.Element {
  const { visit, room, table } = props;
  const isWon = table.view.value.phase === 'over';
  return (
    <div class="room-menu stack">
      <DialogNews visit={visit} />
      <Players {...props} />
      <NameForm {...props} />
      {room.you !== null && <SeatLink {...props} seat={room.you} />}
      {room.code !== null && (
        <Fold summary={t`Invite friends`}>
          <div class="stack">
            <Invite {...props} />
            <LockAndWatch {...props} />
          </div>
        </Fold>
      )}
      {isHost(room) && <ClothsSwitch {...props} />}
      {isHost(room) && (
        <AskFirst
          label={t`Back to the lobby`}
          warning={isWon ? null : t`This ends the match for everyone, with no winner.`}
          yes={t`End the match`}
          onYes={() => visit.ask({ type: 'to-lobby' })}
        />
      )}
    </div>
  );
}

/** Under the result of a won match, where there is room. It is in the menu too. */
export function AfterMatch({ visit, room, table }: MatchProps): JSX.Element | null {
  if (table.view.value.phase !== 'over' || !isHost(room)) return null;
  return (
    <Button class="room-after" onClick={() => visit.ask({ type: 'to-lobby' })}>
      {t`Back to the lobby`}
    </Button>
  );
}

/** For someone who came by the invite and is not playing: why not, and how to. */
export function Standing({ visit, room }: RoomProps): JSX.Element | null {
  if (room.code === null) return null;
  if (room.you !== null)
    return visit.table.value ? <p>{t`You’ll play in the next match.`}</p> : null;
  if (room.players.length >= MAX_SEATS)
    return <p>{t`All the seats are taken, so you’re watching.`}</p>;
  if (room.settings.locked) return <p>{t`The host has locked this room.`}</p>;
  return (
    <Button primary onClick={() => visit.ask({ type: 'sit' })}>
      {t`Take a seat`}
    </Button>
  );
}
