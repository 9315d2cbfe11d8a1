import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Handicap } from '../../../../match/setup.js';
import type { RoomView } from '../../../../protocol/room.js';
import { isolated } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { HandicapChoice } from '../../../ui/fields/handicap-choice.js';
import { Fold } from '../../../ui/fold.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import type { RoomProps } from './props.js';
import { SeatLink } from './seat-link.js';
import { lookOf, playerName } from './wording.js';

type PlayerProps = RoomProps & { player: RoomView['players'][number] };

/** What the host can do about one seat. */
export function SeatControls(props: PlayerProps): JSX.Element {
  const { visit, room, player } = props;
  const { seat, bot, connected } = player;
  const name = playerName(player, room);
  return (
    <div
      class="room-controls panel stack"
      role="group"
      aria-label={t`Options for ${{ name: isolated(name) }}`}
    >
      <PlayerTile as="h3" face={bot ?? lookOf(player)} name={name} />
      {!bot && visit.table.value === null && <SeatHandicap {...props} />}
      {!bot && !connected && <SeatLink visit={visit} room={room} seat={seat} />}
      {seat !== room.you && (
        <div class="row">
          {!bot && connected && (
            <Button onClick={() => visit.ask({ type: 'hand-over', seat })}>{t`Make host`}</Button>
          )}
          <Button onClick={() => visit.ask({ type: 'remove', seat })}>
            {connected ? t`Remove` : t`Free this seat`}
          </Button>
        </div>
      )}
    </div>
  );
}

/** A change shows at once, so that the next one builds on it however slow the server is. */
function SeatHandicap({ visit, player }: PlayerProps): JSX.Element {
  const { online } = visit.connection;
  const [asked, setAsked] = useState<Handicap>();
  useLayoutEffect(() => {
    if (asked && isSame(asked, player.handicap)) setAsked(undefined);
  }, [player]);
  useLayoutEffect(() => setAsked(undefined), [online, visit.notice.value]);
  const change = (handicap: Handicap): void => {
    setAsked(handicap);
    visit.ask({ type: 'handicap', seat: player.seat, handicap });
  };
  return (
    <fieldset disabled={!online}>
      <HandicapChoice handicap={asked ?? player.handicap} onChange={change} />
    </fieldset>
  );
}

function isSame(a: Handicap, b: Handicap): boolean {
  return !a.outlines === !b.outlines && !a.forgive === !b.forgive && a.lock === b.lock;
}

/** The players whom the host has removed. They cannot rejoin until the host allows it. */
export function RemovedPlayers({ visit, room }: RoomProps): JSX.Element | null {
  if (room.removed.length === 0) return null;
  return (
    <Fold
      class="room-removed panel"
      summary={`${t`Removed from the room`} (${room.removed.length})`}
    >
      <ul class="stack">
        {room.removed.map((player) => (
          <PlayerTile
            key={player.id}
            face={lookOf(player)}
            name={playerName(player, room)}
            nameId={`removed-${player.id}`}
          >
            <Button
              aria-describedby={`removed-${player.id}`}
              onClick={() => visit.ask({ type: 'let-back', id: player.id })}
            >
              {t`Let back`}
            </Button>
          </PlayerTile>
        ))}
      </ul>
    </Fold>
  );
}
