import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { players, type Player } from '../../data/players/players.js';
import { addPlayer, freeLook, isWorn, MOST_PLAYERS } from '../../play/players/roster.js';
import { chooseHandicap, handicapOf } from '../../play/players/handicap.js';
import { PersonFields, type Person } from '../../play/players/person-fields.js';
import { restyle } from '../../play/players/restyle.js';
import { numberedName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Dialog } from '../../ui/dialog.js';
import { Face } from '../../ui/face.js';
import { HandicapChoice } from '../../ui/fields/handicap-choice.js';
import { usableName } from '../../ui/fields/name-field.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerName } from '../../ui/player-tile.js';
import type { Place } from './places.js';

interface PlaceDialogProps {
  place: Place;
  onChange: (place: Place) => void;
  /** Absent while no place can be spared. */
  onRemove: (() => void) | undefined;
  onClose: () => void;
}

/** Who sits at one place, and their handicap. A change to a player holds wherever they play. */
export function PlaceDialog({ place, onChange, onRemove, onClose }: PlaceDialogProps): JSX.Element {
  const { seat, player } = place;
  const all = players.value;
  /** What is being typed, which may be more than a player can keep. */
  const [draft, setDraft] = useState<Person>();
  const others = all.filter(({ id }) => id !== player?.id);

  function change(next: Place): void {
    if (next.player) {
      restyle(next.player, next);
      chooseHandicap(next.player.id, next.handicap);
    }
    onChange({ ...next, isReleased: false });
  }

  function give(to: Player | undefined): void {
    setDraft(undefined);
    const guest = { player: null, name: '', look: freeLook(), handicap: {} };
    onChange({ seat, ...(to ? { ...to, player: to, handicap: handicapOf(to.id) } : guest) });
  }

  function keepGuest(): void {
    const look = isWorn(place.look, all) ? freeLook() : place.look;
    const added = addPlayer({ name: usableName(place.name), look });
    if (added) chooseHandicap(added.id, place.handicap);
    if (added) give(added);
  }

  return (
    <Dialog title={numberedName(seat)} onClose={onClose}>
      <form
        class="stack place-form"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
        }}
      >
        <Choice
          label={t`Who sits here?`}
          options={[...all.map(({ id }) => id), null]}
          value={player?.id ?? null}
          show={(id) => <Sitter player={all.find((one) => one.id === id)} />}
          onChange={(id) => give(all.find((one) => one.id === id))}
        />
        <PersonFields
          value={draft ?? place}
          others={others}
          fallback={player && others.length > 0 ? undefined : numberedName(seat)}
          onChange={({ name, look }) => {
            setDraft({ name, look });
            change({ ...place, name, look });
          }}
        />
        <HandicapChoice
          key={player?.id}
          handicap={place.handicap}
          onChange={(handicap) => change({ ...place, handicap })}
        />
        {!player && <p class="quiet">{t`A guest’s results are not kept.`}</p>}
        <div class="row">
          {!player && all.length < MOST_PLAYERS && (
            <Button onClick={keepGuest}>{t`Make them a player`}</Button>
          )}
          {onRemove && <Button onClick={onRemove}>{t`Not playing`}</Button>}
        </div>
        <Button type="submit" primary>
          {t({ message: 'Done', context: 'close a form' })}
        </Button>
      </form>
    </Dialog>
  );
}

function Sitter({ player }: { player: Player | undefined }): JSX.Element {
  if (!player) return <>{t`A guest`}</>;
  return (
    <>
      <Face of={player.look} />
      <PlayerName name={players.value.length > 1 ? playerName(player) : player.name || t`You`} />
    </>
  );
}
