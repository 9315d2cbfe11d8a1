import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../ui/button.js';
import { Switch } from '../../../ui/choice.js';
import { Fold } from '../../../ui/fold.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { AskFirst } from './ask-first.js';
import type { PlayerProps, RoomProps } from './props.js';
import { removalWarning } from './warnings.js';
import { lookOf, playerName } from './wording.js';

/**
 * The host's ways to take a seat away, in a room or a party. "Remove" keeps the person out. "Free
 * this seat", for someone who is away, does not.
 */
export function Removal({ visit, room, player }: PlayerProps): JSX.Element | null {
  const [locking, setLocking] = useState(true);
  const { seat, bot, connected } = player;
  if (seat === room.you || seat === room.owner) return null;
  const view = visit.table.value?.view.value;
  const party = visit.party.value;
  // Once the last card has been played, the places stand.
  const isPartyOn = Boolean(view && party && party.played < party.cards);
  const mayLock = !bot && !room.settings.locked;
  const remove = (): void => {
    // The lock goes first, or a private window could be back in between the two.
    if (mayLock && locking) visit.ask({ type: 'settings', locked: true });
    visit.ask({ type: 'remove', seat });
  };
  return (
    <>
      {!bot && !connected && (
        <AskFirst
          label={t`Free this seat`}
          warning={removalWarning(player, room, view, { keepOut: false })}
          onYes={() => visit.ask({ type: 'remove', seat, keepOut: false })}
        />
      )}
      <AskFirst
        label={t`Remove`}
        warning={removalWarning(player, room, view, { keepOut: true, isPartyOn })}
        onYes={remove}
      >
        {mayLock && (
          <Switch label={t`Also lock out anyone new`} on={locking} onChange={setLocking} />
        )}
      </AskFirst>
    </>
  );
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
