import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Handicap } from '../../../../match/setup.js';
import { isolated } from '../../../play/table/names.js';
import { HandicapChoice } from '../../../ui/fields/handicap-choice.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { reveal } from '../../../ui/reveal.js';
import { AskFirst } from './ask-first.js';
import type { PlayerProps } from './props.js';
import { Removal } from './removal.js';
import { SeatLink } from './seat-link.js';
import { isOwner, lookOf, playerName } from './wording.js';

/** What the host can do about one seat. */
export function SeatControls(props: PlayerProps): JSX.Element {
  const { visit, room, player } = props;
  const { seat, bot, connected } = player;
  const name = playerName(player, room);
  return (
    <div
      class="room-controls panel stack"
      role="group"
      ref={reveal}
      aria-label={t`Options for ${{ name: isolated(name) }}`}
    >
      <PlayerTile as="h3" face={bot ?? lookOf(player)} name={name} />
      {!bot && visit.table.value === null && <SeatHandicap {...props} />}
      {!bot && !connected && seat !== room.owner && (
        <SeatLink visit={visit} room={room} seat={seat} />
      )}
      {!bot && connected && seat !== room.you && isOwner(room) && (
        <AskFirst
          label={t`Make host`}
          warning={t`${{ name: isolated(name) }} becomes the host in your place. You can’t take the role back.`}
          onYes={() => visit.ask({ type: 'hand-over', seat })}
        />
      )}
      <Removal {...props} />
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
