import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../../../ui/button.js';
import { LookField } from '../../../ui/fields/look-field.js';
import { throwConfetti } from '../../../ui/flourishes.js';
import { MixChart } from '../../../ui/mix-chart.js';
import { Page } from '../../../ui/page.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { leave } from '../parts/leave.js';
import { NameForm } from '../parts/name-form.js';
import { isHost } from '../parts/wording.js';
import { HostBar } from './host-bar.js';
import { Podium } from './podium.js';
import { partyPraise, type Effort } from './praise.js';
import type { PartyProps, PlayProps } from './props.js';
import { PartySummary } from './set-up.js';
import { ownEndingLine } from './scores.js';
import { lookOf, nameOf, pointsLine, teamEmblem, teamName } from './words.js';

/** The player's own face, name and team: how they find themselves on the big screen. */
export function Badge({ room, table }: PartyProps): JSX.Element | null {
  const player = room.players.find(({ seat }) => seat === room.you);
  if (!player) return null;
  const view = table?.view.value;
  const { points = 0, gained = 0 } = view?.own ?? {};
  const isNews = Boolean(view?.result) && view?.phase !== 'over';
  const team = room.settings.scoring === 'teams' ? player.team : undefined;
  const status = (
    <>
      {team !== undefined && `${teamEmblem(team)} ${teamName(team)}`}
      {points > 0 && (
        <b>
          {pointsLine(points)} {isNews && gained > 0 && <ins dir="ltr">{`+${gained}`}</ins>}
        </b>
      )}
    </>
  );
  return (
    <PlayerTile
      as="div"
      class="party-badge"
      face={lookOf(player)}
      name={nameOf(player)}
      status={status}
      data-seat={player.seat}
      data-you=""
    />
  );
}

/** A typed name, where the host allows one, and the face, which a generated name follows. */
export function OwnName({ visit, room }: PartyProps): JSX.Element | null {
  const player = room.players.find(({ seat }) => seat === room.you);
  if (room.class?.isPupil) return null;
  if (room.settings.names === 'typed') return <NameForm visit={visit} room={room} />;
  return player ? <LookField value={lookOf(player)} onChange={(look) => visit.wear(look)} /> : null;
}

export function PlayerLobby(props: PartyProps): JSX.Element {
  return (
    <div class="party-page" data-phase="lobby">
      <Page title={t`You’re in!`}>
        <section class="panel stack">
          <Badge {...props} />
          <p role="status">{t`The host will start soon.`}</p>
          <p class="quiet">
            <PartySummary room={props.room} />
          </p>
          <OwnName {...props} />
        </section>
        <section class="panel stack">
          <h2>{t`Copy the card with all six Kumi, then call!`}</h2>
          <MixChart />
        </section>
        <Leave {...props} />
      </Page>
    </div>
  );
}

export function PlayerEnding(props: PlayProps & { effort: Effort }): JSX.Element {
  const { room, party, table, effort } = props;
  const { board } = party;
  const { own } = table.view.value;
  useEffect(throwConfetti, []);
  return (
    <div class="party-page" data-phase="over">
      <Page title={board ? ownEndingLine({ room, board }, own?.points) : t`Well played, everyone!`}>
        <section class="panel stack">
          <Badge {...props} />
          <p class="party-praise">{partyPraise(own?.built ?? 0, party.played, effort)}</p>
        </section>
        {board && <Podium room={room} board={board} />}
        {isHost(room) ? <HostBar {...props} /> : <Leave {...props} />}
      </Page>
    </div>
  );
}

function Leave({ visit }: PartyProps): JSX.Element {
  return (
    <Button icon="home" onClick={() => leave(visit)}>
      {t`Leave the room`}
    </Button>
  );
}
