import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { leavesTime } from '../../../../match/setup.js';
import { partySettings } from '../../../../protocol/party.js';
import { nameFault, tidy } from '../../../../protocol/name.js';
import type { RoomView } from '../../../../protocol/room.js';
import { say } from '../../../platform/i18n.js';
import { isolated } from '../../../play/table/names.js';
import { Button } from '../../../ui/button.js';
import { Choice } from '../../../ui/choice.js';
import {
  HandicapChoice,
  PRESET_DESCRIPTIONS,
  PRESET_LABELS,
} from '../../../ui/fields/handicap-choice.js';
import { presetOf, PRESETS } from '../../../ui/fields/presets.js';
import { guestLabel } from '../../../reports/words.js';
import { Fold } from '../../../ui/fold.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { Removal } from '../parts/removal.js';
import { SeatLink } from '../parts/seat-link.js';
import { explain } from '../parts/wording.js';
import type { PartyProps } from './props.js';
import { lookOf, nameOf, teamEmblem, teamName, type Person } from './words.js';

const ONE_TAP = ['child', 'expert'] as const;

type Member = RoomView['players'][number];
/** With `isPrivate`, a list has what the class must not see: handicaps, and removed names (P6). */
type ListProps = PartyProps & { isPrivate?: boolean };
type MemberProps = ListProps & { player: Member };

/** The players, with the host's controls. */
export function PlayerList(
  props: ListProps & { extra?: (player: Member) => ComponentChildren },
): JSX.Element {
  const { room, isPrivate, extra } = props;
  const [opened, open] = useState<number | null>(null);
  return (
    <ul class="party-players" aria-label={t`Players`}>
      {room.players.map((player) => {
        const { seat, connected, team } = player;
        const name = nameOf(player);
        const isGuest = isPrivate && room.class?.pupils.every((pupil) => pupil.seat !== seat);
        return (
          <li key={seat} class={opened === seat ? 'opened' : undefined}>
            <PlayerTile
              as="div"
              face={lookOf(player)}
              name={name}
              status={connected ? isGuest && guestLabel() : t`Away`}
            >
              {room.settings.scoring === 'teams' && team !== undefined && (
                <span role="img" aria-label={teamName(team)}>
                  {teamEmblem(team)}
                </span>
              )}
            </PlayerTile>
            {extra?.(player)}
            <div class="taps">
              {isPrivate && <OneTap {...props} player={player} />}
              <OptionsButton
                name={name}
                opened={opened === seat}
                onToggle={(on) => open(on ? seat : null)}
              />
            </div>
            {opened === seat && <Options {...props} player={player} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Those who have gone. Their names are still on the board or in the report, and can be changed. */
export function FormerPlayers(props: ListProps): JSX.Element | null {
  const { visit, room, isPrivate } = props;
  const [opened, open] = useState<number | null>(null);
  const removed = isPrivate ? room.removed : [];
  const departed = room.departed.filter(({ seat, reason }) =>
    isPrivate ? !removed.some((other) => other.seat === seat) : reason === 'left',
  );
  const people = [...removed, ...departed];
  if (people.length === 0) return null;
  return (
    <Fold class="panel" summary={`${t`No longer here`} (${people.length})`}>
      <ul class="party-players">
        {people.map((person) => {
          const { seat } = person;
          const name = nameOf(person);
          const nameId = isPrivate ? `former-${seat}` : undefined;
          return (
            <li key={seat}>
              <PlayerTile as="div" face={lookOf(person)} name={name} nameId={nameId} />
              {'id' in person && (
                <Button
                  aria-describedby={nameId}
                  onClick={() => visit.ask({ type: 'let-back', id: person.id })}
                >
                  {t`Let back`}
                </Button>
              )}
              {!room.class && (
                <OptionsButton
                  name={name}
                  opened={opened === seat}
                  onToggle={(on) => open(on ? seat : null)}
                />
              )}
              {opened === seat && (
                <div class="options stack">
                  <Rename {...props} player={person} />
                </div>
              )}
            </li>
          );
        })}
      </ul>
    </Fold>
  );
}

interface OptionsButtonProps {
  name: string;
  opened: boolean;
  onToggle: (opened: boolean) => void;
}

function OptionsButton({ name, opened, onToggle }: OptionsButtonProps): JSX.Element {
  return (
    <Button
      round
      icon="settings"
      label={t`Options for ${{ name: isolated(name) }}`}
      aria-expanded={opened}
      onClick={() => onToggle(!opened)}
    />
  );
}

function OneTap({ visit, room, player }: MemberProps): JSX.Element {
  const chosen = presetOf(player.handicap);
  return (
    <>
      {ONE_TAP.map((preset) => (
        <Button
          key={preset}
          round
          aria-label={t`${{ handicap: say(PRESET_LABELS[preset]) }}: ${{ name: isolated(nameOf(player)) }}`}
          title={say(PRESET_DESCRIPTIONS[preset])}
          aria-pressed={chosen === preset}
          disabled={!leavesTime(PRESETS[preset].handicap, partySettings(room.settings).timeLimit)}
          onClick={() => {
            const handicap = chosen === preset ? {} : PRESETS[preset].handicap;
            visit.ask({ type: 'handicap', seat: player.seat, handicap });
          }}
        >
          {PRESETS[preset].face}
        </Button>
      ))}
    </>
  );
}

function Options(props: MemberProps): JSX.Element {
  const { visit, room, party, table, player, isPrivate } = props;
  const { seat } = player;
  const { scoring, teams, timeLimit } = partySettings(room.settings);
  return (
    <div class="options stack">
      {!room.class && <Rename {...props} />}
      {!table && scoring === 'teams' && (
        <Choice
          label={t`Team`}
          options={Array.from({ length: teams }, (_, i) => i + 1)}
          value={player.team ?? 1}
          show={(team) => `${teamEmblem(team)} ${teamName(team)}`}
          onChange={(team) => visit.ask({ type: 'team', seat, team })}
        />
      )}
      {isPrivate && (
        <HandicapChoice
          timeLimit={timeLimit}
          handicap={player.handicap}
          onChange={(handicap) => visit.ask({ type: 'handicap', seat, handicap })}
        />
      )}
      {isPrivate && !party.device?.you && !player.connected && (
        <SeatLink visit={visit} room={room} seat={seat} />
      )}
      <Removal visit={visit} room={room} player={player} />
    </div>
  );
}

function Rename({ visit, player: { seat, name } }: PartyProps & { player: Person }): JSX.Element {
  const [draft, setDraft] = useState('');
  const [fault, setFault] = useState<ReturnType<typeof nameFault>>(null);
  const rename = (event: Event): void => {
    event.preventDefault();
    const found = nameFault(draft);
    setFault(found);
    if (!found) visit.ask({ type: 'rename', seat, name: tidy(draft) });
  };
  return (
    <>
      <form class="room-form" onSubmit={rename}>
        <input
          class="field"
          dir="auto"
          autocomplete="off"
          aria-label={t`New name`}
          aria-invalid={fault !== null}
          placeholder={t`New name`}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        />
        <Button type="submit">{t`Rename`}</Button>
        {fault && (
          <p class="room-fault" role="alert">
            {explain({ reason: fault })}
          </p>
        )}
      </form>
      {name !== null && (
        <Button onClick={() => visit.ask({ type: 'rename', seat, name: null })}>
          {t`Use a generated name`}
        </Button>
      )}
    </>
  );
}
